// docs/troubleshooting.md is looked up by a message's words, so a message that is reworded must be reworded there too.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkout } from '../rig/environment.ts'

/** A table of translations repeats the English, and would vouch for a message that nothing prints. */
const NOT_PRINTED = /\.test\.|texts/
/** Within a message, … and a word in capitals stand for what varies. */
const VARYING = /…|\b(?!DSH\b)[A-Z]{2,}\b/
/** The source often builds a message from clauses, and adds the punctuation between them. */
const CLAUSE_END = /[.,:] /
const OUTER_PUNCTUATION = /^\W+|\W+$/g

const read = (path: string): string => readFileSync(join(checkout, path), 'utf8')

const sources = globSync('packages/*/src/**/*.{ts,tsx}', { cwd: checkout })
  .filter((path) => !NOT_PRINTED.test(path))
  .map(read)

const messages = read('docs/troubleshooting.md')
  .split(/^## /m)
  .filter((section) => !section.startsWith('Messages from other programs'))
  .flatMap((section) => section.match(/(?<=^### `).+(?=`$)/gm) ?? [])

const fixedWordsOf = (message: string): string[] =>
  message
    .split(VARYING)
    .flatMap((part) => part.split(CLAUSE_END))
    .map((clause) => clause.replace(OUTER_PUNCTUATION, ''))

test('the page has messages to check', () => {
  expect(messages.length).toBeGreaterThan(30)
})

test.each(messages)('one source file has all the fixed words of: %s', (message) => {
  const clauses = fixedWordsOf(message)
  expect(sources.some((source) => clauses.every((clause) => source.includes(clause)))).toBe(true)
})

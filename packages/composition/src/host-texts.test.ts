// The browser recognizes the host's texts by their English, so a text that is reworded would silently stay in English.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const PACKAGES = join(import.meta.dirname, '../..')
const SLOT = /\{(?:\.\.\.|#)?\w+\}/g

const files = globSync('*/src/**/*.{ts,tsx,yaml,sh}', { cwd: PACKAGES }).filter(
  (file) => !/\.test\.|testing/.test(file),
)
const catalogs = files.filter((file) => file.includes('host-texts'))

/** Joins the strings that the formatter has split, and undoes escapes, so that a text reads as it will be made. */
const sources = files
  .filter((file) => !catalogs.includes(file) && !file.includes('/browser/'))
  .map((file) =>
    readFileSync(join(PACKAGES, file), 'utf8')
      .replace(/['"`] \+\s+['"`]/g, '')
      .replace(/\\(['"`])/g, '$1')
      .replaceAll('\\n', '\n'),
  )

/** Whether some string in the source has these words, with code or a value wherever the text has a slot. */
function isMade(english: string): boolean {
  const words = english.split(SLOT)
  if (!/[a-z]/i.test(words.join(''))) return true
  const body = words.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('[^]{1,400}?')
  // The text has to reach both ends of its string or line, or a sentence that was added there would go unnoticed.
  const pattern = new RegExp(`${words[0] ? '(?:[\'"`}\\n]|: ) *' : ''}${body}${words.at(-1) ? ' *[\'"`$}\\n]' : ''}`)
  return sources.some((source) => words.every((each) => source.includes(each)) && pattern.test(source))
}

const slotsOf = (text: string): string[] => [...new Set(text.match(SLOT))].sort()

test.each(catalogs)('%s translates texts that the host still makes, with their slots', async (file) => {
  const exported = (await import(join(PACKAGES, file))) as Record<string, Record<string, string>>
  const texts = file.endsWith('index.ts') ? [] : Object.values(exported).flatMap((each) => Object.entries(each))
  expect(texts.map(([english]) => english).filter((english) => !english.split('{}').every(isMade))).toEqual([])
  expect(texts.filter(([english, chinese]) => slotsOf(english).join() !== slotsOf(chinese).join())).toEqual([])
})

test('notices a text that was reworded, or that has gained a sentence', () => {
  expect(isMade('That has been answered already, or the run has ended.')).toBe(true)
  expect(isMade('That was answered already, or the run has ended.')).toBe(false)
  expect(isMade('This write began, but its end was never seen.')).toBe(false)
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Secrets } from '../guards/secrets.ts'
import { type Hiding, LineReader } from './line-reader.ts'
import { BINARY_NOTE, withoutColours } from './readable.ts'

const TOKEN = 'tok-é-4f9a1c77e2'
const secrets = new Secrets(new Map(Object.entries({ TOKEN, PAIR: 'ann\npin7\nend' })))

function read(chunks: (string | Uint8Array)[], redact?: Hiding['redact']): string {
  const reader = new LineReader({ secrets, redact })
  return chunks.map((chunk) => reader.push(Buffer.from(chunk))).join('') + reader.end()
}

test.each([
  ['a last line with no end', 'a\nb', 'a\nb\n'],
  ['CRLF', 'a\r\n\r\nb\r\n', 'a\n\nb\n'],
  ['a progress bar', '\r10%\r50%\r\x1b[K100%\r\x1b[K\n', '100%\n'],
  ['colours', '\x1b[1;31mred\x1b[m \x1b[38;5;8mgrey\n', '\x1b[1;31mred\x1b[m \x1b[38;5;8mgrey\n'],
  ['concealed text', '\x1b[31;8mhidden\n', 'hidden\n'],
  ['cursor moves, a title and a clipboard', '\x1b[2J\x1b[3Aa\x1b]0;title\x07\x1b]52;c;aGk=\x1b\\\x1bcb\n', 'ab\n'],
  ['a title with no end', '\x1b]0;a\nb\n', '0;a\nb\n'],
  ['other controls', 'a\bb\x9b2J\u202ec\n', 'a\\u{8}b\\u{9b}2J\\u{202e}c\n'],
  ['a secret with colours inside it', 'tok-\x1b[31mé\x1b[m-4f9a1c77e2\n', '***\n'],
  ['a long piece of a secret', 'is tok-é-4f9a1', 'is ***\n'],
  ['text that only begins like a secret', 'ann\npin8\n', 'ann\npin8\n'],
  [
    'binary data among text',
    `first\n${'\0\x01\x02\x03\nx\n'.repeat(3)}\0\0\0\0\nlast\n`,
    `first\n${BINARY_NOTE}last\n`,
  ],
])('%s', (_, printed, shown) => expect(read([printed])).toBe(shown))

test('where the chunks are cut makes no difference, and no unfinished line shows part of a secret', async () => {
  const bytes = Buffer.from(`中文 😀 ${TOKEN}\n\x1b[32mok\x1b[0m\nx ann\npin7\nend y\n${TOKEN}${TOKEN}`)
  const cutsOf = fc.uniqueArray(fc.nat(bytes.length), { maxLength: 40 })
  const property = fc.property(cutsOf, (cuts) => {
    const reader = new LineReader({ secrets })
    const ends = [...cuts.toSorted((a, b) => a - b), bytes.length]
    let shown = ''
    for (const [index, end] of ends.entries()) {
      shown += reader.push(bytes.subarray(ends[index - 1] ?? 0, end))
      expect(reader.unfinished()).not.toMatch(/to|an|pin|\ufffd|\[/)
    }
    expect(withoutColours(shown + reader.end())).toBe('中文 😀 ***\nok\nx *** y\n******\n')
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

const redact = (text: string): string =>
  text.replace(/(?<=password:\s)\S+/g, '[redacted]').replace(/BEGIN KEY[^]*?(?:END KEY|(?=\n$))/g, '[redacted]')

test("another plugin's rules see the lines before a chunk", () => {
  expect(read(['a\npassword:\n', 'hunter2\nb\n'], redact)).toBe('a\npassword:\n[redacted]\nb\n')
  expect(read(['a\nBEGIN KEY\nAAAA\n', 'BBBB\n', 'CC\nEND KEY\nb\n'], redact)).toBe('a\n[redacted]\nb\n')
})

test.each([
  ['token ghp_12', 'token '],
  ['password: two words', 'password: [redacted] '],
  ['BEGIN KEY\nAAAA\n', ''],
  ['Waiting...', 'Waiting...'],
  ['\r10%\rgot 20%', 'got 20%'],
])('with such rules, the unfinished line %j is shown as %j', (printed, shown) => {
  const reader = new LineReader({ secrets: new Secrets(new Map()), redact })
  reader.push(Buffer.from(printed))
  expect(reader.unfinished()).toBe(shown)
})

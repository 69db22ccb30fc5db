import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cut, firstPage, foldLines } from './cut.ts'
import { project } from './projection.ts'

const pieces = fc.array(fc.tuple(fc.constantFrom('a', '汉', '😀', '\n', 'é '), fc.nat(700)), { maxLength: 30 })
const texts = pieces.map((parts) => parts.map(([piece, times]) => piece.repeat(times)).join(''))

test('a cut fits its budget and parts no character', async () => {
  const property = fc.property(texts, fc.integer({ min: 1024, max: 5000 }), fc.boolean(), (text, budget, keepsTail) => {
    const shown = cut(text, budget, 'See 某处.', keepsTail)
    expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(budget)
    expect(shown).not.toContain('\uFFFD')
  })
  await fc.assert(property, { seed: 5 })
})

test('a cut keeps whole lines, and the end only when asked', () => {
  const text = Array.from({ length: 500 }, (_, index) => `line ${index};`).join('\n')
  const [headOnly = [], bothEnds = []] = [false, true].map((keepsTail) =>
    cut(text, 1024, 'See x.', keepsTail).split('\n'),
  )
  const notice = `[Cut from ${text.length} bytes. See x.]`

  expect([headOnly[0], headOnly.at(-1)]).toEqual(['line 0;', notice])
  expect([bothEnds[0], bothEnds.at(-1)]).toEqual(['line 0;', 'line 499;'])
  expect([...headOnly, ...bothEnds].filter((line) => !/^line \d+;$/.test(line))).toEqual([notice, notice])
})

test('paging through a file shows each line once, within the budget', () => {
  const lines = Array.from({ length: 300 }, (_, index) => `${index + 1}: ${'汉'.repeat(index % 40)}`)
  const seen: string[] = []
  for (let offset = 1; offset <= lines.length;) {
    const read = `<path>a</path>\n<type>file</type>\n<content>\n${lines.slice(offset - 1).join('\n')}\n\n(End)\n</content>`
    const page = firstPage(read, 1024, lines.length) ?? ''
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(1024)
    seen.push(...page.split('\n').filter((line) => /^\d+: /.test(line)))
    offset = Number(/offset=(\d+)/.exec(page)?.[1])
  }

  expect(seen).toEqual(lines)
})

test('folding only adds line breaks', async () => {
  const property = fc.property(texts, (text) => {
    const lines = foldLines(text, 100).split('\n')
    expect(lines.join('')).toBe(text.replaceAll('\n', ''))
    expect(lines.filter((line) => [...line].length > 100)).toEqual([])
  })
  await fc.assert(property, { seed: 5 })
})

test('a page ends on a whole line, or is none', () => {
  const read = (...lines) =>
    `<path>a</path>\n<type>file</type>\n<content>\n${lines.map((line, at) => `${at + 7}: ${line}`).join('\n')}\n\n(End of file - total 9 lines)\n</content>`

  expect(firstPage(read('a', 'b', 'c'.repeat(999)), 1024, 9)).toMatch(
    /8: b\n\n\(Showing lines 7-8 of 9. Use offset=9 to continue/,
  )
  expect(firstPage(read('汉'.repeat(999)), 1024, 9)).toBeUndefined()
})

test('a projection goes through lists and keeps long ids', () => {
  expect(project('{"items":[{"id":12345678901234567890,"x":1}],"y":2}', ['items.id'])).toBe(
    '{"items":[{"id":12345678901234567890}]}',
  )
  expect(project('not JSON', ['id'])).toBe('not JSON')
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cut, foldLines, type Ranking } from './cut.ts'
import { firstPage } from './pages.ts'
import { printsSource } from './printing.ts'
import { project } from './projection.ts'
import { rankMatches, rankOutput, rankStart } from './ranking.ts'

const pieces = fc.array(fc.tuple(fc.constantFrom('a', '汉', '😀', '\n', 'é '), fc.nat(700)), { maxLength: 30 })
const texts = pieces.map((parts) => parts.map(([piece, times]) => piece.repeat(times)).join(''))

test('a cut fits its budget, and each gap has the numbers of its lines', async () => {
  const rankings = fc.constantFrom<Ranking>(rankStart, rankOutput, rankMatches)
  const property = fc.property(texts, fc.integer({ min: 1024, max: 5000 }), rankings, (text, budget, rank) => {
    const folded = foldLines(text, Math.floor(budget / 8))
    const shown = cut(folded, budget, 'See 某处.', rank)
    const restored = shown.split('\n').flatMap((line) => {
      const [, first, last = first] = /^\[… lines? (\d+)(?:-(\d+))? …\]$/.exec(line) ?? []
      if (first) return folded.split('\n').slice(Number(first) - 1, Number(last))
      return line.startsWith('[Cut from') ? [] : line
    })
    expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(budget)
    expect(restored.join('\n')).toBe(folded)
  })
  await fc.assert(property, { seed: 5 })
})

const many = (count: number, line: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => line(at))

test.each([
  [(at) => `✔ throws TypeError: case ${at} (1ms)`, ['✖ adds tax (2ms)', '  3 !== 4', '    at cart.js:7:3']],
  [(at) => `test error_${at} ... ok`, ["thread 'tax' panicked at src/lib.rs:9:1:", '  left: 3', ' right: 4']],
  [(at) => `checked unit${at}: 0 errors`, ['a.c:1:6: error: ‘x’ undeclared', '    1 | return x;']],
  [(at) => `ERROR retry ${at}: no connection`, ['FAIL cart.test.js', 'Expected: 3', 'Received: 4']],
  [(at) => `12:00:${at} worker took a job`, ['12:00:07 worker could not save']],
  [(at) => `compiled module ${at}`, ['Bus trap']],
  [(at) => `ok ${at} - passes`, many(30, (at) => `not ok ${at} - case ${at}\n  got: ${at}`)],
] as [(at: number) => string, string[]][])('what matters in the middle of output is kept: %#', (noise, signal) => {
  const lines = [...many(900, noise), ...signal, ...many(900, noise), 'Ran 1800', '[stderr]', ...many(900, noise)]
  const shown = cut([...lines, '[exit code: 1]'].join('\n'), 4096, 'See x.', rankOutput)

  expect(shown).toContain(signal.join('\n'))
  expect(shown).toMatch(/Ran 1800\n[^]*\[exit code: 1\]$/)
})

test('a cut search still names every file', () => {
  const files = many(30, (file) => [`src/${file}.ts`, ...many(40, (at) => `Line ${at}: a match`), ''].join('\n'))
  const shown = cut(files.join('\n'), 4096, 'See x.', rankMatches)

  expect(shown.match(/^src\/\d+\.ts\nLine 0: /gm)).toHaveLength(30)
})

test('a long match does not push other files out of a cut search', () => {
  const files = many(30, (file) => `src/${file}.js\nLine 1: ${'x'.repeat(2000)}\n`)

  expect(cut(foldLines(files.join('\n'), 512), 4096, 'See x.', rankMatches).match(/^src\//gm)).toHaveLength(30)
})

test.each([
  ['cat src/a.ts', true],
  ["cd src && sed -n '1,200p' a.py", true],
  ['nl -ba Makefile | sed -n 5,90p', true],
  ['git status --short; git --no-pager diff HEAD~1 | head -n 500', true],
  ['git log -p -3', true],
  ['tail -n +40 /tmp/dsh-spill-a/bash.txt', true],
  ['tail -n 900 build.log', false],
  ['git log', false],
  ['find . | head -n 900', false],
  ["ls -R | sed -n '1,900p'", false],
  ['npm test | cat', false],
  ['cat a.ts; npm test', false],
  ['cat a.ts; find .', false],
])('%s prints source: %s', (command, expected) => expect(printsSource(command)).toBe(expected))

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

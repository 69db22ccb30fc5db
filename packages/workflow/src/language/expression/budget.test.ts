import type { Json, JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { done, steps, TestRun } from '../../engine/testing.ts'
import { celEnvironment } from './environment.ts'
import { compileExpression } from './expression.ts'
import { renderText } from './template.ts'
import { fromCel } from './values.ts'

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, index) => from + index)
const rows = (from: number): Json[] => range(from, 40_000).map((id) => ({ id, name: `n${id}` }))
const data: JsonObject = {
  a: range(0, 40_000).join('\n'),
  b: range(2, 40_000).join('\n'),
  numbers: range(0, 40_000),
  left: rows(0),
  right: rows(2),
  byName: Object.fromEntries(range(2, 40_000).map((id) => [`n${id}`, id])),
  text: 'a'.repeat(200_000),
}
const evaluate = (source: string, values = data): Json => compileExpression(source).evaluate((name) => values[name])

/** Binds `x` to `grown` forty times over. */
const doubling = (seed: string, grown: string, end = 'x'): string =>
  `cel.bind(x, ${seed}, ${`cel.bind(x, ${grown}, `.repeat(40)}${end}${')'.repeat(41)}`

// Comparing every pair would pass the limit on work many times over, so these also show that it is not done.
test.each<[string, Json]>([
  ['lines(a).filter(x, !(x in lines(b)))', ['0', '1']],
  ['lines(a).filter(x, !lines(b).exists(y, x == y))', ['0', '1']],
  ['left.filter(x, right.all(y, y.id != x.id)).map(x, x.id)', [0, 1]],
  ['left.filter(x, !(x.name in byName)).map(x, x.id)', [0, 1]],
  ['size(left.filter(x, {"name": x.name, "id": int(x.id)} in left))', 40_000],
  ['left.map(x, right.filter(y, y.id == x.id && y.name != "").map(y, y.name))[7]', ['n7']],
  ['take(numbers, 9000).map(n, a.substring(n % 9, n % 9 + 1))[2]', '1'],
  ['take(numbers, 9000).map(n, a.indexOf(string(n % 99)))[3]', 6],
  ['numbers.map(n, take(left, n % 3))[1]', [{ id: 0, name: 'n0' }]],
])('%s takes linear work', (source, expected) => {
  expect(evaluate(source)).toEqual(expected)
})

test.each<[string, string, RegExp]>([
  ['a loop in a loop', 'numbers.map(x, numbers.map(y, {"x": x, "y": y}))', /limit of [\d,]+ units of work/],
  ['errors that CEL drops', 'numbers.exists(x, numbers.exists(y, x.no < y)) || true', /units of work/],
  ['a pattern that rereads its text', 'captureAll(text, "a*b|a")', /units of work/],
  ['a large pattern', 'text.matches("(a?){900}a{900}[bc]")', /units of work/],
  ['a long search', 'mentions(text, text.substring(100000))', /units of work/],
  ['counting far into a text', 'numbers.map(n, size(text.substring(150000 + n, 150001 + n)))', /units of work/],
  ['a doubling text', doubling('"ab"', 'x + x'), /64 MiB|units of work/],
  ['shared lists', doubling('[1]', '[x, x]'), /limit of 64 MiB/],
  ['shared mappings as JSON', doubling('[1]', '{"a": x, "b": x}', 'size(toJson(x))'), /64 MiB/],
  ['shared lists compared', doubling('[1]', '[x, x]', '[x] == [x] || true'), /64 MiB/],
  ['a list of lists', 'numbers.map(x, numbers)', /64 MiB/],
  ['replace', 'size(replace(text, "a", text))', /64 MiB/],
  ['join', 'size(join(numbers, text))', /64 MiB/],
  ['deep JSON', `fromJson("${'['.repeat(600)}${']'.repeat(600)}")`, /more than 500 levels/],
])('refuses %s', (_, source, limit) => {
  expect(() => evaluate(source)).toThrow(limit)
})

test("a template's expressions share the limits", () => {
  expect(() => renderText('${{ text }}'.repeat(400), (name) => data[name])).toThrow(/^In "text": .* 64 MiB/)
})

test('what is computed once follows its variables, and is not computed where it is not reached', () => {
  expect(evaluate('[1, 2].map(x, [10, 20].map(y, cel.bind(x, x * 2, x + y)))')).toEqual([
    [12, 22],
    [14, 24],
  ])
  expect(evaluate('[].map(x, 1 / 0) + [1].map(x, x > 0 ? x : 1 / 0)')).toEqual([1])
})

test('an index changes no answer', () => {
  const item = fc.constantFrom<Json>(0, 1, 1.5, '1', 'a', '', null, true, [1], ['1'], [], { k: 1 }, { k: '1' }, {})
  const list = fc.array(item, { minLength: 8, maxLength: 14 })
  const outcome = (compute: () => Json): Json => {
    try {
      return compute()
    } catch {
      return 'an error'
    }
  }
  const searches = [
    'x in q',
    '1 in q',
    'q.exists(y, y == x)',
    'q.all(y, y != x)',
    'q.filter(y, x == y)',
    'q.exists(y, y.k == x)',
  ]
  const property = fc.property(list, list, fc.constantFrom(...searches), (p, q, search) => {
    const source = `p.map(x, ${search})`
    const plain = outcome(() => fromCel(celEnvironment().evaluate(source, { p, q })))
    expect(outcome(() => evaluate(source, { p, q }))).toEqual(plain)
  })
  return fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a foreach computes once what does not depend on its item', async () => {
  const workflow = steps(
    '{id: b, tool: t}',
    '{id: new, foreach: "${{ lines(steps.b).map(n, string(int(n) - 1)) }}", if: "!(item in lines(steps.b))", tool: t}',
  )
  const run = new TestRun(workflow, { b: done(range(1, 10_000).join('\n')) })
  expect(await run.go()).toMatchObject({ status: 'succeeded' })
  expect(run.ran).toEqual(['b', 'new[0]'])
})

test.each([
  ['{a: "${{ previous }}", b: "${{ previous }}"}', /64 MiB|units of work/],
  ['"${{ [previous] }}"', /500 levels/],
])('a value that grows each round fails its step: %s', async (value, limit) => {
  const stop = await new TestRun(steps(`{set: ${value}, until: "false", max: 1000}`)).go()
  expect(stop).toMatchObject({ status: 'failed', error: expect.stringMatching(limit) })
})

test('many expressions with no pause between them end the run, and its clean-up still runs', async () => {
  const each = '{foreach: "${{ lines(steps.a) }}", optional: true, set: "${{ steps.a + item == steps.a }}"}'
  const workflow = `${steps('{id: a, tool: t}', each)}finally:\n  - {id: tidy, tool: t, with: {v: "\${{ 1 + 1 }}"}}\n`
  const run = new TestRun(workflow, { a: done(data.a ?? '') })
  const failure = { status: 'failed', error: expect.stringMatching(/50,000,000 units of work between two steps/) }
  expect(await run.go()).toMatchObject(failure)
  expect(run.ran).toEqual(['a', 'tidy'])
  expect(await run.go()).toMatchObject(failure)
})

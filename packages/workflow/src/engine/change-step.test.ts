import { expect, test } from 'vitest'
import { specOf, steps, TestRun } from './testing.ts'

const change = (...edits: string[]): string => steps(`{ change: a.json, edits: [${edits.join(', ')}] }`)

test('a value in a path is one key, a "value" keeps its type, and the rest is text', async () => {
  const run = new TestRun(
    change(
      `{ set: 'a.\${{ "b.c" }}[n=\${{ "x]" }}].v\${{ 1 }}', value: '\${{ 2 }}' }`,
      `{ delete: '\${{ "b.c" }}' }`,
      `{ delete: '\${{ "b.c".split(".") }}' }`,
      `{ replace: '\${{ 1 }}', with: '\${{ [2] }}', under: ['\${{ true }}'], all: true }`,
    ),
  )
  await run.go()
  const edits = [
    { set: ['a', 'b.c', { n: 'x]' }, 'v1'], value: 2 },
    { delete: ['b.c'] },
    { delete: ['b', 'c'] },
    { replace: '1', with: '[2]', under: ['true'], all: true },
  ]
  expect(run.calls).toMatchObject([{ effect: 'write', request: { kind: 'change', path: 'a.json', edits } }])
})

test('a change whose end was never seen is not made again unasked', async () => {
  const run: TestRun = new TestRun(change('{ insert: a }'), { '*': (...call) => run.interrupt(...call) })
  await run.go()
  expect(await run.go()).toMatchObject({ status: 'in-doubt' })
  expect(run.ran).toEqual(['change_1'])
})

test.each([
  ['{ with: a }', 'An edit needs one of: create, replace'],
  ['{ replace: a }', '"replace" needs "with" beside it.'],
  ['{ replace: a, with: 1.10 }', 'If it is text, put it in quotes.'],
  ['{ remove: a, insert: b }', 'this has remove and insert'],
  ['{ insert: a, afer: b }', 'Did you mean "after"?'],
  ['{ insert: a, after: b, at: end }', '"after" already says where it goes.'],
  ['{ set: a, value: 1, under: b }', '"under" does nothing on "set"'],
  ['{ set: a, value: 1, at: sorted }', 'Write "new: true" beside it.'],
  ['{ delete: a..b }', 'This is not a path.'],
  ['{ insert: a }, { create: b }', '"create" must be the first edit.'],
  ["{ insert: '${{ inputs.nope }}' }", 'nope'],
])('validation refuses the edit %s', (edit, message) => {
  expect(() => specOf(change(edit))).toThrow(message)
})

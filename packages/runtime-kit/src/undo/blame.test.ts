import { expect, test } from 'vitest'
import { blame, type Evidence } from './blame.ts'
import { type Change, merge, type State, type Step, straysIn } from './change.ts'

const file = (digest: string): State => (digest ? { kind: 'file', mode: 0o644, digest } : { kind: 'absent' })
const change = (before: string, after: string, path = '/w/a'): Change => ({
  path,
  before: file(before),
  after: file(after),
})
const step = (began: number, ...changes: Change[]): Step => ({ began, changes, gaps: [], bytes: 0 })
const evidence = (more: Partial<Evidence>): Evidence => ({
  began: 5,
  scopes: [],
  entries: [],
  script: undefined,
  recorded: [],
  rivalScopes: [],
  isLate: () => false,
  isHardLinked: () => false,
  ...more,
})

test.each([
  ['saw the same change', change('A', 'B'), step(6, change('A', 'B')), change('A', 'B')],
  ['wrote before it', change('A', 'C'), step(6, change('B', 'C')), change('A', 'C')],
  ['wrote before and after it', change('A', 'D'), step(6, change('B', 'C')), change('A', 'D')],
  ['began in the middle of it', change('B', 'C'), step(4, change('A', 'C')), change('A', 'C')],
  ['began in the middle of it and wrote last', change('B', 'D'), step(4, change('A', 'C')), change('A', 'D')],
])('a call that overlaps another and %s adds up to one change', (_, ours, theirs, whole) => {
  const { changes } = blame([ours], evidence({ script: 'make', recorded: [theirs] }))
  const merged = merge([...theirs.changes, ...changes])

  expect([merged.changes, merged.edited.size]).toMatchObject([[whole], 0])
})

test('an edit between two calls shows', () => {
  expect([...merge([change('A', 'B'), change('C', 'D')]).edited]).toEqual(['/w/a'])
})

test('a deletion does not account for a file that was saved in its folder', () => {
  const [gone, saved] = [change('A', '', '/w/d/gone'), change('A', 'B', '/w/d/saved')]
  const scopes: Evidence['scopes'] = [{ path: '/w/d', how: 'delete', isDeep: true }]

  expect(blame([gone, saved], evidence({ scopes }))).toEqual({ changes: [gone], strays: [saved] })
})

test('what a running call of another turn names is left to it', () => {
  const rivalScopes: Evidence['scopes'] = [{ path: '/w/a', how: 'replace' }]

  expect(blame([change('A', 'B')], evidence({ script: 'make', rivalScopes }))).toEqual({ changes: [], strays: [] })
})

test("what a call took for a person's save is not one when an overlapping call made it", () => {
  const [made, saved] = [change('', 'A'), change('A', 'B', '/w/saved')]

  expect(straysIn([{ ...step(1), strays: [made, saved] }, step(2, made)])).toEqual([saved])
})

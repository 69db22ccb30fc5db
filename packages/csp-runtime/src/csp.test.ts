import { generateKeyPairSync, hash } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import canonicalize from 'canonicalize'
import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { blankState } from './format/blank.ts'
import { CSP_SCHEMA, MODES, STEP_STATUSES } from './format/schema.ts'
import { BRIEFING_BYTES, briefingOf } from './handoff/briefing.ts'
import {
  createHandoff,
  cspFromGeneric,
  CSPStore,
  cspToGeneric,
  publicKeyOf,
  validateCsp,
  verifyHandoff,
} from './index.ts'

let folder
beforeEach(() => vi.stubEnv('DSH_HOME', (folder = mkdtempSync(join(tmpdir(), 'csp-')))))
afterEach(() => rmSync(folder, { recursive: true }))

const BLANK = blankState('task', { id: 'a', framework: 'x' })
const step = (id, ...depends_on) => ({ id, kind: 'act', action: 'Do', status: 'pending', depends_on })
const withSteps = (...steps) => ({ ...BLANK, plan_tree: { root_goal: '', steps } })
const plain = (value) => JSON.parse(JSON.stringify(value))

const text = fc.string({ unit: 'grapheme', minLength: 1 })
const extra = fc.dictionary(fc.constantFrom('x', 'goals', 'metadata', 'plan', '汉'), fc.jsonValue({ maxDepth: 2 }), {
  maxKeys: 2,
})
const items = (fields) =>
  fc
    .array(fc.tuple(fc.record(fields), extra))
    .map((all) => all.map(([own, more], index) => ({ ...more, ...own, id: `i${index}` })))
const states = fc
  .record({
    more: extra,
    goal_stack: items({ intent: text, status: fc.constant('active') }),
    belief_set: items({
      proposition: text,
      confidence: fc.double({ min: 0, max: 1, noNaN: true }),
      evidence: fc.array(text),
    }),
    steps: items({ kind: fc.constant('act'), action: text, status: fc.constantFrom(...STEP_STATUSES) }),
    decision_trace: items({
      at: fc.constant('2026-01-31T09:30:00+08:00'),
      chosen: text,
      alternatives_considered: fc.array(text),
    }),
    handoff: fc.option(fc.record({ mode: fc.constantFrom(...MODES) }), { nil: undefined }),
  })
  .map(({ more, steps, ...parts }) => plain({ ...more, ...withSteps(...steps), ...parts }))

test('csp.schema.json is current', async () => {
  await expect(`${JSON.stringify(CSP_SCHEMA, null, 2)}\n`).toMatchFileSnapshot('../csp.schema.json')
})

test('a state, with its unknown fields, survives a file, the generic form and a token', async () => {
  const property = fc.property(states, (state) => {
    new CSPStore(folder).save(state)
    const store = new CSPStore(folder)
    const { skeleton } = verifyHandoff(JSON.stringify(createHandoff(store, 'task'), null, 1))

    expect([store.get('task'), cspFromGeneric(plain(cspToGeneric(state)))]).toEqual([state, state])
    expect({ ...skeleton, handoff: undefined }).toEqual({
      ...state,
      handoff: undefined,
      belief_set: state.belief_set.map((belief) => ({ ...belief, transferred: true })),
    })
  })
  await fc.assert(property, { seed: 9, numRuns: 60 })
})

test.each([
  [withSteps(step('a'), step('a')), '/plan_tree/steps/1/id', 'repeats'],
  [withSteps(step('z', 'a'), step('a', 'b'), step('b', 'a')), '/plan_tree/steps/1/depends_on', 'a → b → a'],
  [
    { ...BLANK, goal_stack: [{ id: 'g', intent: 'i', status: 'active', parent: 'g' }] },
    '/goal_stack/0/parent',
    'cycle',
  ],
  [{ ...BLANK, uncertainty: { overall: 1.5, bottlenecks: [] } }, '/uncertainty/overall', '<= 1'],
  [{ ...BLANK, id: '../out' }, '/id', 'letters'],
  [{ ...BLANK, agent: { id: 'a' } }, '/agent/framework', 'missing'],
])('an error has its path (%#)', (state, path, words) => {
  expect(validateCsp(state).errors).toEqual([{ path, message: expect.stringContaining(words) }])
})

test.each([
  ['2026-01-31T09:30:00.5Z', true],
  ['2026-01-31 09:30:00+0100', true],
  ['2026-01-31T09:30:00-05', true],
  ['2026-01-31T09:30:00', false],
  ['2026-02-30T09:30:00Z', false],
  ['2026-01-31', false],
])('the time %s is valid: %s', (at, isValid) => {
  const { errors } = validateCsp({ ...BLANK, decision_trace: [{ at, chosen: 'a', alternatives_considered: [] }] })

  expect(errors).toEqual(isValid ? [] : [{ path: '/decision_trace/0/at', message: expect.stringContaining('a time') }])
})

test('a dangling reference only warns, and a long chain is fine', () => {
  const chain = Array.from({ length: 50_000 }, (_, index) => step(`s${index}`, `s${index + 1}`))

  expect(validateCsp({ ...BLANK, plan_tree: { root_goal: '', steps: chain } })).toMatchObject({
    errors: [],
    warnings: [{ path: '/plan_tree/steps/49999/depends_on' }],
  })
})

test('the store finds a file by its id, names a damaged one and never replaces it', () => {
  writeFileSync(join(folder, 'renamed.csp.json'), `\uFEFF${JSON.stringify(BLANK, null, 1).replaceAll('\n', '\r\n')}`)
  writeFileSync(join(folder, 'bad.csp.json'), '{')
  const warn = vi.fn()
  const store = new CSPStore({ path: folder, warn })
  store.save(withSteps(step('a')))

  expect(store.list()).toEqual([withSteps(step('a'))])
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('bad.csp.json: it is not JSON'))
  expect(() => store.save({ ...BLANK, id: 'bad' })).toThrow('bad.csp.json')
  expect(() => store.get('../task')).toThrow("not a state's id")
  expect([store.delete('task'), readdirSync(folder), readFileSync(join(folder, 'bad.csp.json'), 'utf8')]).toEqual([
    true,
    ['bad.csp.json'],
    '{',
  ])
})

test('a token is refused with its reason, and says who signed it', () => {
  const store = new CSPStore()
  store.save(BLANK)
  const { privateKey: signingKey } = generateKeyPairSync('ed25519')
  const token = createHandoff(store, 'task', { signingKey, required_capabilities: ['bash'] })
  const verify = (changes, options) => verifyHandoff(JSON.stringify({ ...token, ...changes }), options)
  const rehashed = `sha256:${hash('sha256', canonicalize({ ...token, mode: 'final', integrity: undefined, signature: undefined }))}`
  const refusals = [
    verify({ mode: 'final' }),
    verify({ mode: 'final', integrity: rehashed }),
    verify({}, { now: new Date(Date.now() + 3_601_000) }),
    verify({}, { capabilities: ['read'] }),
    verify({ padding: 'x'.repeat(2 ** 21) }),
    verifyHandoff('['.repeat(1e5) + ']'.repeat(1e5)),
  ]

  expect(refusals.map(({ code }) => code)).toEqual([
    'tampered',
    'bad-signature',
    'expired',
    'missing-capability',
    'oversized',
    'malformed',
  ])
  expect(
    [
      verify({}),
      verify({}, { trustedKeys: [publicKeyOf(signingKey)] }),
      verifyHandoff(JSON.stringify(createHandoff(store, 'task'))),
    ].map(({ signer }) => signer.trusted),
  ).toEqual([false, true, true])
})

test('a briefing is bounded, and many steps do not crowd out a rejected path', () => {
  const steps = Array.from({ length: 500 }, (_, index) => ({ ...step(`s${index}`), action: '步骤\n'.repeat(300) }))
  const decision_trace = [{ at: '2026-01-31T09:30:00Z', chosen: 'SQLite', alternatives_considered: ['MongoDB'] }]
  const briefing = briefingOf({ ...withSteps(...steps), decision_trace }, 'file')

  expect(Buffer.byteLength(briefing)).toBeLessThanOrEqual(BRIEFING_BYTES)
  expect(briefing).toMatch(/> s0, pending[^]*more in that file[^]*> MongoDB/)
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { CharterError } from '../errors.ts'
import { hashOf } from '../terms.ts'
import { CONTEXT_BYTES, contextOf } from '../wording.ts'
import { revisionsOf, transition } from './index.ts'
import { newCharter } from './setup.ts'

const SESSIONS = ['o', 'p', 'e', 'x']
const ROLES = {
  L1: {},
  L2: {},
  L3: { planner: 'p', executor: 'e' },
  L4: { orchestrator: 'o', planner: 'p', executor: 'e' },
}
const EVIDENCE = [{ id: 'tests' }, { id: 'launch', kind: 'one-shot' }]
const draftAt = (level, more = {}) =>
  newCharter('c', 'p', '/w', {
    level,
    contract: { outcome: 'Ship' },
    evidence: EVIDENCE,
    roles: ROLES[level],
    workstreamId: level > 'L2' ? 'ws_1' : undefined,
    ...more,
  })

/** The way to acceptance, whose steps are tried in order among the others, so that long runs get deep. */
const PROGRESS = [
  () => ['p', { action: 'approve' }],
  () => ['p', { action: 'activate' }],
  () => ['p', { action: 'resume' }],
  (c) => [c.writer, { action: 'record-evidence', id: 'tests', status: 'passed' }],
  (c) => [c.writer, { action: 'record-evidence', id: 'launch', status: 'passed' }],
  (c) => ['e', { action: 'submit-notice', checkpoint: `r${c.revision}`, summary: 's' }],
  (c) => ['p', { action: 'answer-notice', id: c.notices.at(-1)?.id, verdict: 'accepted' }],
  (c) => ['p', { action: 'submit-notice', checkpoint: `r${c.revision}`, summary: 's' }],
  (c) => ['o', { action: 'answer-notice', id: c.notices.at(-1)?.id, verdict: 'accepted' }],
  () => ['p', { action: 'close', outcome: 'accepted' }],
]
const OTHERS = [
  ...['approve', 'revoke', 'take-over', 'activate', 'resume', 'release-writer', 'assign-writer'].map((action) => ({
    action,
  })),
  ...SESSIONS.map((sessionId) => ({ action: 'assign-writer', sessionId })),
  { action: 'pause', reason: 'r' },
  { action: 'pause', reason: 'r' },
  { action: 'close', outcome: 'accepted' },
  { action: 'revise-contract', contract: { outcome: 'Other' } },
  { action: 'revise-contract', evidence: [{ id: 'tests' }] },
  { action: 'update-proposal', assumptions: ['a'] },
  ...[
    { roles: { executor: 'x' } },
    { roles: { executor: 'p', planner: 'e' } },
    { roles: { assessor: 'x' } },
    { level: 'L2' },
    { level: 'L3', workstreamId: 'ws_1' },
  ].map((change) => ({ action: 'change-coordination', ...change })),
  ...['tests', 'launch'].flatMap((id) =>
    ['failed', 'pending', 'passed'].map((status) => ({ action: 'record-evidence', id, status })),
  ),
  { action: 'open-decision', question: 'q', owner: 'user' },
  { action: 'resolve-decision', id: 'd1', resolution: 'r' },
  { action: 'submit-notice', checkpoint: 'again', summary: 's' },
  ...['n1', 'n2'].flatMap((id) =>
    ['accepted', 'correction-required'].map((verdict) => ({ action: 'answer-notice', id, verdict })),
  ),
]

const rarely = fc.integer({ min: 0, max: 9 }).map((roll) => roll === 5)
const step = fc.record({
  other: fc.option(fc.tuple(fc.constantFrom(...SESSIONS), fc.constantFrom(...OTHERS)), { freq: 2 }),
  isPerson: fc.boolean(),
  isOld: rarely,
  isStale: rarely,
  isUnknown: rarely,
})

test(
  'no sequence reaches two writers, an unapproved active charter, or acceptance without evidence',
  { timeout: 60_000 },
  async () => {
    const acceptedAt = new Set()
    const property = fc.property(
      fc.constantFrom(...Object.keys(ROLES)),
      fc.array(step, { minLength: 80, maxLength: 120 }),
      (level, steps) => {
        let charter = draftAt(level)
        let progress = 0
        // The model: what a person has approved, what was recorded, and who has written.
        const model = { approved: undefined, results: {}, wrote: new Set() }
        for (const { other, isPerson, isOld, isStale, isUnknown } of steps) {
          const [sessionId, given] = other ?? PROGRESS[progress++ % PROGRESS.length](charter)
          const action = given.action === 'approve' ? { ...given, hash: hashOf(charter) } : given
          const expected = { ...revisionsOf(charter), ...(isOld && { revision: charter.revision - 1 }) }
          const before = structuredClone(charter)
          try {
            charter = transition(charter, { sessionId, isPerson }, expected, action, {
              now: 't',
              members: isUnknown ? undefined : SESSIONS,
              stale: isStale ? ['tests'] : [],
            })
          } catch (error) {
            if (!(error instanceof CharterError)) throw error
            expect(charter).toEqual(before)
            continue
          }
          expect([isOld, before.state === 'closed']).toEqual([false, false])
          if (action.action === 'approve' && isPerson) model.approved = action.hash
          if (action.action === 'revoke' || action.action === 'revise-contract') model.approved = undefined
          if (action.action === 'record-evidence') {
            if (action.id === 'launch') expect(model.results.launch ?? 'pending').toBe('pending')
            model.results[action.id] = action.status
          }
          if (before.state === 'active' && charter.state === 'active') expect(charter.writer).toBe(before.writer)
          if (charter.state === 'active') {
            expect([hashOf(charter), charter.writer]).toEqual([
              model.approved,
              charter.roles.executor ?? charter.roles.controller,
            ])
            model.wrote.add(charter.writer)
          }
          if (charter.closure) {
            acceptedAt.add(charter.level)
            expect([isStale, ...charter.evidence.map(({ id }) => model.results[id])]).toEqual([
              false,
              ...charter.evidence.map(() => 'passed'),
            ])
            if (charter.level > 'L2') expect([model.wrote.has(sessionId), isUnknown]).toEqual([false, false])
          }
        }
      },
    )
    await fc.assert(property, { seed: 8, numRuns: 300 })

    expect([...acceptedAt].toSorted()).toEqual(['L1', 'L2', 'L3', 'L4'])
  },
)

test('the context is bounded, and keeps every prohibition and stop condition', () => {
  const texts = (kind, length) => Array.from({ length: 20 }, (_, index) => `${kind}${index} ${'汉'.repeat(length)}`)
  const [prohibitedActions, stopConditions] = [texts('no', 25), texts('stop', 25)]
  const text = contextOf(
    draftAt('L1', { prohibitedActions, contract: { outcome: 'Ship', stopConditions, acceptance: texts('a', 600) } }),
    'p',
  )

  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(CONTEXT_BYTES)
  for (const item of [...prohibitedActions, ...stopConditions]) expect(text).toContain(item)
  expect(() => draftAt('L1', { prohibitedActions: texts('no', 100) })).toThrow('the limit is 4000')
})

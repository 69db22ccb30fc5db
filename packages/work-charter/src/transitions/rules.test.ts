import { expect, test } from 'vitest'
import type { Action, Charter, Verdict } from '../charter.ts'
import { hashOf, isApproved } from '../terms.ts'
import { act, active, drafted, userOf } from '../testing.ts'

const ACCEPT: Action = { action: 'close', outcome: 'accepted' }
const PAUSE: Action = { action: 'pause', reason: 'Wait' }
const RESUME: Action = { action: 'resume' }

const report = (charter: Charter, from: string): Charter =>
  act(charter, from, { action: 'submit-notice', checkpoint: `r${charter.revision}`, summary: 'Done' })
const answer = (charter: Charter, by: string, verdict: Verdict = 'accepted', stale: string[] = []): Charter =>
  act(charter, by, { action: 'answer-notice', id: charter.notices.at(-1)?.id ?? '', verdict }, { stale })

test('only a person approves, and only the contract that they read', () => {
  const draft = drafted('L1')
  const approve: Action = { action: 'approve', hash: hashOf(draft).slice(0, 12) }
  const revised = act(draft, 'controller', { action: 'revise-contract', authorizedActions: ['Push'] })

  expect(() => act(draft, 'controller', approve)).toThrow('approve is for the user')
  expect(() => act(revised, userOf('controller'), approve)).toThrow('not the hash')
  expect(() => act(draft, userOf('controller'), { ...approve, hash: '' })).toThrow('not the hash')
  expect(isApproved(act(draft, userOf('controller'), approve))).toBe(true)
})

test("a model may end its own pause, but not the user's", () => {
  const held = act(active('L1'), userOf('controller'), PAUSE)

  expect(act(act(active('L1'), 'controller', PAUSE), 'controller', RESUME).state).toBe('active')
  expect(() => act(held, 'controller', RESUME)).toThrow('only the user')
  expect(() => act(held, 'controller', { action: 'close', outcome: 'unknown' })).toThrow('only the user')
  expect(act(held, userOf('controller'), RESUME).state).toBe('active')
})

test('a take-over at L2 pauses the charter, keeps its approval and shuts out the old session', () => {
  const taken = act(active('L2'), userOf('other'), { action: 'take-over' })

  expect([taken.state, taken.writer, isApproved(taken)]).toEqual(['paused', 'other', true])
  expect(() => act(taken, 'controller', RESUME)).toThrow('in no role')
  expect(() => act(active('L1'), userOf('other'), { action: 'take-over' })).toThrow('Only an L2')
})

test('evidence with a command passes only by a successful run of it, and only while fresh', () => {
  const charter = active('L1', { evidence: [{ id: 'tests', command: 'npm test' }] })
  const pass = (command: string, succeeded: boolean): Charter =>
    act(
      charter,
      'controller',
      { action: 'record-evidence', id: 'tests', status: 'passed' },
      { binding: { hashes: {}, call: { callId: '1', tool: 'bash', command, succeeded, sha256: '' } } },
    )

  expect(() => act(charter, 'controller', ACCEPT)).toThrow('"tests" is pending')
  expect(() => pass('npm test || true', true)).toThrow('exactly: npm test')
  expect(() => pass('npm test', false)).toThrow('That call failed')
  expect(() => act(pass('npm test', true), 'controller', ACCEPT, { stale: ['tests'] })).toThrow('is stale')
  expect(act(pass('npm test', true), 'controller', ACCEPT)).toMatchObject({ state: 'closed', writer: null })
})

test('an open decision blocks acceptance until its owner resolves it', () => {
  const asked = act(active('L1'), 'controller', { action: 'open-decision', question: 'Which?', owner: 'user' })
  const resolve: Action = { action: 'resolve-decision', id: 'd1', resolution: 'This' }

  expect(() => act(asked, 'controller', ACCEPT)).toThrow('A decision is open: d1')
  expect(() => act(asked, 'controller', resolve)).toThrow('Only the user')
  expect(act(act(asked, userOf('controller'), resolve), 'controller', ACCEPT).state).toBe('closed')
})

test('a notice is answered once, by its addressee, and is not accepted after its files change', () => {
  const sent = report(active('L4'), 'executor')

  expect(() => report(sent, 'executor')).toThrow('has not been answered')
  expect(() => answer(sent, 'orchestrator')).toThrow('was sent to this session')
  expect(() => answer(sent, 'planner', 'accepted', ['n1'])).toThrow('files have changed')
  expect(() => answer(answer(sent, 'planner', 'correction-required'), 'planner')).toThrow('has been answered')
})

test('at L4 a result climbs both routes, and new work must climb them again', () => {
  const climbed = (charter: Charter): Charter => answer(report(charter, 'planner'), 'orchestrator')
  const reviewed = (charter: Charter): Charter => answer(report(charter, 'executor'), 'planner')
  const reworked = reviewed(climbed(reviewed(active('L4'))))

  expect(() => climbed(active('L4'))).toThrow('must be accepted first')
  expect(() => act(reworked, 'orchestrator', ACCEPT)).toThrow('planner-to-orchestrator has not been accepted')
  expect(() => act(climbed(reworked), 'executor', ACCEPT)).toThrow('this session is the executor')
  expect(act(climbed(reworked), 'orchestrator', ACCEPT).closure?.outcome).toBe('accepted')
})

test('a model may replace a role that has left, but only the user takes one from a member', () => {
  const paused = act(active('L3'), 'planner', PAUSE)
  const replace: Action = { action: 'change-coordination', roles: { executor: 'other' } }

  expect(() => act(paused, 'planner', replace)).toThrow('Only the user')
  expect(act(paused, 'planner', replace, { members: ['planner', 'other'] }).writer).toBe('other')
  expect(act(paused, userOf('planner'), replace).writer).toBe('other')
})

import { hash } from 'node:crypto'
import { dshHome } from '@crystra/host-kit/home'
import { blankState } from '../format/blank.ts'
import type { CSPState } from '../format/schema.ts'
import type { States } from '../store.ts'
import { callsOf, type DshEvent, entriesOf } from './calls.ts'
import { decisionsOf } from './decisions.ts'
import { beliefsOf, bottlenecksOf, stepsOf, workOf } from './findings.ts'
import { withInherited } from './inherited.ts'
import { goalsOf, plannedSteps, taskOf } from './intentions.ts'
import { unfinishedShare } from './progress.ts'
import { receivedState } from './received.ts'
import { lastReplyOf } from './reply.ts'
import { withoutSecretAnswers } from './secrets.ts'

const WANTED = /^(?:(?:user|assistant)\/message|tool\/|todo\/write|goal\/change|approval\/|turn\/end)/

/**
 * A session's events as a state, saved in the store if one is given. The id is the session's unless it is named.
 * A task that the session was handed is looked up in `home`, which is DSH's own unless it is named.
 */
export function dshToCsp(
  events: Iterable<DshEvent>,
  store?: States,
  options: { id?: string; sessionId?: string; home?: string } = {},
): CSPState {
  const all = [...events]
  const entries = entriesOf(all, WANTED)
  const header: unknown = all[0]?.type === 'session' && Object(all[0]).id
  const session =
    options.sessionId ??
    (typeof header === 'string' ? header : `session-${hash('sha256', JSON.stringify(entries[0] ?? '')).slice(0, 12)}`)
  const calls = callsOf(entries)
  const work = workOf(calls)
  const goals = goalsOf(entries, calls)
  const planned = plannedSteps(entries, calls)
  const done = stepsOf(work)
  const steps = [...planned, ...done]
  const last_reply = lastReplyOf(entries)
  const own: CSPState = {
    ...blankState(options.id ?? session, { id: session, framework: 'dsh' }),
    goal_stack: goals,
    belief_set: beliefsOf(calls),
    plan_tree: {
      root_goal: taskOf(entries, calls, goals),
      steps,
      ...(work.length > done.length && { omitted_calls: work.length - done.length }),
    },
    decision_trace: decisionsOf(entries, calls, new Set(done.map(({ id }) => id))),
    uncertainty: {
      overall: unfinishedShare(steps),
      bottlenecks: bottlenecksOf(entries, work),
    },
    ...(last_reply && { last_reply }),
  }
  const received = receivedState(entries, options.home ?? dshHome())
  const redacted = withoutSecretAnswers(own, calls)
  const state = received ? withInherited(redacted, received) : redacted
  store?.save(state)
  return state
}

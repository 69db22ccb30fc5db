import { hash } from 'node:crypto'
import { blankState } from '../format/blank.ts'
import type { CSPState } from '../format/schema.ts'
import type { States } from '../store.ts'
import { callsOf, type DshEvent, entriesOf } from './calls.ts'
import { decisionsOf } from './decisions.ts'
import { beliefsOf, bottlenecksOf, stepsOf, workOf } from './findings.ts'
import { withInherited } from './inherited.ts'
import { goalsOf, plannedSteps } from './intentions.ts'

const WANTED = /^(?:user\/message|tool\/|todo\/write|goal\/change|approval\/|turn\/end)/

/** A session's events as a state, saved in the store if one is given. The id is the session's unless it is named. */
export function dshToCsp(
  events: Iterable<DshEvent>,
  store?: States,
  options: { id?: string; sessionId?: string } = {},
): CSPState {
  const all = [...events]
  const entries = entriesOf(all, WANTED)
  const header: unknown = all[0]?.type === 'session' && Object(all[0]).id
  const session =
    options.sessionId ??
    (typeof header === 'string' ? header : `session-${hash('sha256', JSON.stringify(entries[0] ?? '')).slice(0, 12)}`)
  const calls = callsOf(entries)
  const work = workOf(calls)
  const goals = goalsOf(entries)
  const planned = plannedSteps(entries, calls)
  const done = stepsOf(work)
  const counted = planned.length > 0 ? planned : done
  const unfinished = counted.filter(({ status }) => status !== 'done').length
  const own: CSPState = {
    ...blankState(options.id ?? session, { id: session, framework: 'dsh' }),
    goal_stack: goals,
    belief_set: beliefsOf(calls),
    plan_tree: {
      root_goal:
        (goals.findLast(({ id, status }) => !id.startsWith('request-') && status !== 'abandoned') ?? goals[0])
          ?.intent ?? '',
      steps: [...planned, ...done],
      ...(work.length > done.length && { omitted_calls: work.length - done.length }),
    },
    decision_trace: decisionsOf(entries, calls, new Set(done.map(({ id }) => id))),
    uncertainty: {
      overall: Math.round((100 * unfinished) / (counted.length || 1)) / 100,
      bottlenecks: bottlenecksOf(entries, work),
    },
  }
  const state = withInherited(own, entries, planned.length > 0)
  store?.save(state)
  return state
}

// Charters for the unit tests, made by the real transitions. Sessions are named for their roles.
import type { Action, Actor, Charter, Draft, Level } from './charter.ts'
import { NEEDED_ROLES } from './roles.ts'
import { hashOf } from './terms.ts'
import { revisionsOf, transition } from './transitions/index.ts'
import type { Facts } from './transitions/rule.ts'
import { newCharter } from './transitions/setup.ts'

export const MEMBERS = ['controller', 'orchestrator', 'planner', 'executor', 'other']

export const userOf = (sessionId: string): Actor => ({ sessionId, isPerson: true })

/** A session's name alone stands for its model. */
export function act(charter: Charter, who: string | Actor, action: Action, facts: Partial<Facts> = {}): Charter {
  const actor = typeof who === 'string' ? { sessionId: who } : who
  return transition(charter, actor, revisionsOf(charter), action, { now: 'now', members: MEMBERS, stale: [], ...facts })
}

export function drafted(level: Level, draft: Draft = {}, workspace = '/no/ws'): Charter {
  const needed = NEEDED_ROLES[level]
  return newCharter('c', needed[0] ?? '', workspace, {
    level,
    roles: Object.fromEntries(needed.map((role) => [role, role])),
    workstreamId: needed.length > 1 ? 'ws_1' : undefined,
    ...draft,
    contract: { outcome: 'Ship', ...draft.contract },
  })
}

export function active(level: Level, draft?: Draft, workspace?: string): Charter {
  const charter = drafted(level, draft, workspace)
  const [lead = ''] = NEEDED_ROLES[level]
  return act(act(charter, userOf(lead), { action: 'approve', hash: hashOf(charter) }), lead, { action: 'activate' })
}

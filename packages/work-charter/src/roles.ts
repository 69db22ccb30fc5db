import { type Charter, type Level, type Role, ROLES, type Route, type Stall } from './charter.ts'
import { ensure } from './errors.ts'

/** The first is the drafting session's. */
export const NEEDED_ROLES: Record<Level, Role[]> = {
  L1: ['controller'],
  L2: ['controller'],
  L3: ['planner', 'executor'],
  L4: ['orchestrator', 'planner', 'executor'],
}
export const CONTROLLERS: Role[] = ['controller', 'planner', 'orchestrator']
export const ACCEPTORS: Role[] = [...CONTROLLERS, 'assessor']
export const ROUTES: Record<Route, [from: Role, to: Role]> = {
  'executor-to-planner': ['executor', 'planner'],
  'planner-to-orchestrator': ['planner', 'orchestrator'],
}

export const isTeam = (level: Level): boolean => NEEDED_ROLES[level].length > 1
export const roleOf = ({ roles }: Charter, sessionId: string): Role | undefined =>
  ROLES.find((role) => roles[role] === sessionId)
export const routesOf = ({ level }: Charter): Route[] =>
  (Object.keys(ROUTES) as Route[]).filter((route) => NEEDED_ROLES[level].includes(ROUTES[route][1]))
export const vacantRoles = ({ level, roles }: Charter): Role[] => NEEDED_ROLES[level].filter((role) => !roles[role])
/** The one session that may be the writer. */
export const rightfulWriter = ({ level, roles }: Charter): string | undefined =>
  isTeam(level) ? roles.executor : roles.controller

export function checkRoles({ level, roles, pastWriters, target }: Charter): void {
  const allowed: string[] = [...NEEDED_ROLES[level], ...(isTeam(level) ? ['assessor'] : [])]
  ensure(
    Object.keys(roles).every((role) => allowed.includes(role)),
    `The roles at ${level} are ${allowed.join(', ')}.`,
  )
  ensure(new Set(Object.values(roles)).size === Object.keys(roles).length, 'Each role needs a session of its own.')
  ensure(
    target.kind === 'workstream' || roles.controller === target.sessionId,
    `At ${level} the controller is the charter's own session.`,
  )
  const judge = isTeam(level) && ACCEPTORS.find((role) => pastWriters.includes(roles[role] ?? ''))
  ensure(!judge, `A session that has written this work cannot be its ${judge}.`)
}

/** `members` is nothing when the workstream is closed or cannot be read. */
export function requireMembers({ target, roles }: Charter, members: string[] | undefined): void {
  if (target.kind === 'session') return
  ensure(
    members,
    `The workstream ${target.workstreamId} is closed or cannot be read. The user can close the charter, or move it with change-coordination and another workstreamId.`,
  )
  const gone = ROLES.filter((role) => roles[role] && !members.includes(roles[role]))
  ensure(
    gone.length === 0,
    `The ${gone.join(' and the ')} is not a member of ${target.workstreamId}. Use change-coordination.`,
  )
}

/** Why an active charter cannot go on, if it cannot. */
export function stallOf({ target, roles }: Charter, members: string[] | undefined): Stall | undefined {
  if (target.kind === 'session') return undefined
  if (!members) return 'workstream-closed'
  return Object.values(roles).every((id) => members.includes(id)) ? undefined : 'role-left'
}

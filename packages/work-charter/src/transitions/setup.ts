import { type Charter, type Coordination, type Draft, ROLES } from '../charter.ts'
import { ensure } from '../errors.ts'
import { checkRoles, CONTROLLERS, isTeam, NEEDED_ROLES, requireMembers, rightfulWriter } from '../roles.ts'
import { LISTS } from '../schemas.ts'
import { applyTerms, hashOf, isApproved, reopen, supersedeNotices } from '../terms.ts'
import { AT_REST, OPEN, type Rules } from './rule.ts'

function coordinate(
  charter: Charter,
  { level = charter.level, workstreamId, roles = {} }: Coordination,
  sessionId: string,
): void {
  const isNewKind = isTeam(level) !== isTeam(charter.level)
  if (isTeam(level)) {
    const id = workstreamId ?? (charter.target.kind === 'workstream' ? charter.target.workstreamId : undefined)
    ensure(id, `${level} needs a workstream.`)
    charter.target = { kind: 'workstream', workstreamId: id }
  } else {
    ensure(!workstreamId, `${level} has one session, and no workstream.`)
    if (isNewKind) charter.target = { kind: 'session', sessionId }
  }
  const [first = 'controller'] = NEEDED_ROLES[level]
  // One who has written the work can only go on as its executor.
  const own = isTeam(level) && charter.pastWriters.includes(sessionId) ? 'executor' : first
  const kept = isNewKind ? (Object.values(roles).includes(sessionId) ? {} : { [own]: sessionId }) : charter.roles
  if (level === 'L3') delete kept.orchestrator
  const hadCandidate = rightfulWriter(charter) !== undefined
  Object.assign(charter, { level, roles: { ...kept, ...roles } })
  checkRoles(charter)
  if (charter.writer !== null || !hadCandidate) charter.writer = rightfulWriter(charter) ?? null
}

export function newCharter(charterId: string, sessionId: string, workspace: string, draft: Draft): Charter {
  const lists = Object.fromEntries(LISTS.map((key) => [key, key === 'scope' ? ['.'] : []])) as Record<
    (typeof LISTS)[number],
    string[]
  >
  const charter: Charter = {
    charterId,
    target: { kind: 'session', sessionId },
    workspace,
    level: 'L1',
    state: 'draft',
    revision: 1,
    authority: { revision: 1, status: 'proposed', authorizedActions: [], prohibitedActions: [] },
    contract: { outcome: '', ...lists },
    roles: { controller: sessionId },
    writer: sessionId,
    pastWriters: [],
    evidence: [],
    decisions: [],
    notices: [],
  }
  applyTerms(charter, draft)
  coordinate(charter, draft, sessionId)
  return charter
}

export const SETUP: Rules<
  'revise-contract' | 'update-proposal' | 'assign-writer' | 'release-writer' | 'change-coordination'
> = {
  'revise-contract': {
    from: AT_REST,
    by: CONTROLLERS,
    apply(charter, terms) {
      applyTerms(charter, terms)
      reopen(charter)
    },
  },
  'update-proposal': {
    from: OPEN,
    by: [...CONTROLLERS, 'writer'],
    apply({ contract }, { workingProposal = contract.workingProposal, assumptions = contract.assumptions }) {
      Object.assign(contract, { workingProposal, assumptions })
    },
  },
  'assign-writer': {
    from: AT_REST,
    by: CONTROLLERS,
    apply(charter, { sessionId = rightfulWriter(charter) }) {
      ensure(
        sessionId && sessionId === rightfulWriter(charter),
        `The writer must be the ${isTeam(charter.level) ? 'executor' : 'controller'}.`,
      )
      charter.writer = sessionId
    },
  },
  'release-writer': { from: AT_REST, by: [...CONTROLLERS, 'writer'], apply: (charter) => void (charter.writer = null) },
  'change-coordination': {
    from: AT_REST,
    by: [...CONTROLLERS, 'user'],
    apply(charter, change, { sessionId, isPerson }, { members }) {
      const [before, held, isUnapproved] = [
        hashOf(charter),
        { ...charter.roles },
        charter.state === 'draft' && !isApproved(charter),
      ]
      coordinate(charter, change, sessionId)
      const displaces = ROLES.some((role) => members?.includes(held[role] ?? '') && held[role] !== charter.roles[role])
      ensure(
        isPerson || isUnapproved || (hashOf(charter) === before && !displaces),
        'Only the user can change the level or the workstream, or take a role from a member: /charter do JSON.',
      )
      requireMembers({ ...charter, roles: change.roles ?? {} }, members)
      if (hashOf(charter) === before) supersedeNotices(charter)
      else reopen(charter)
    },
  },
}

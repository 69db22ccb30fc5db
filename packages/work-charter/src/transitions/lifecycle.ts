import type { Actor, Charter } from '../charter.ts'
import { ensure } from '../errors.ts'
import { ACCEPTORS, CONTROLLERS, requireMembers, roleOf, routesOf, vacantRoles } from '../roles.ts'
import { hashOf, isApproved } from '../terms.ts'
import { isAccepted, latestOn } from './notices.ts'
import { AT_REST, type Facts, OPEN, type Rules } from './rule.ts'

export const SHORT_HASH = 12

function requireReady(charter: Charter, { members }: Facts): void {
  ensure(
    isApproved(charter),
    `Its authority is ${charter.authority.status}. The user must approve it: /charter approve.`,
  )
  const open = charter.decisions.filter(({ resolution }) => resolution === undefined)
  ensure(
    open.length === 0,
    `A decision is open: ${open.map(({ id }) => id).join(', ')}. Its owner must resolve it first.`,
  )
  requireMembers(charter, members)
}

function release(charter: Charter, { isPerson }: Actor): void {
  ensure(!charter.isHeld || isPerson, 'The user stopped this charter, and only the user can resume or close it.')
  delete charter.isHeld
}

function start(charter: Charter, _action: unknown, actor: Actor, facts: Facts): void {
  release(charter, actor)
  requireReady(charter, facts)
  ensure(
    vacantRoles(charter).length === 0,
    `It has no ${vacantRoles(charter).join(' or ')}. The user can create those sessions: /charter staff.`,
  )
  ensure(charter.writer, 'It has no writer. Use assign-writer.')
  charter.state = 'active'
  charter.pastWriters = [...new Set([...charter.pastWriters, charter.writer])]
  delete charter.pauseReason
}

function pause(charter: Charter, reason: string): void {
  if (charter.state === 'active') Object.assign(charter, { state: 'paused', pauseReason: reason })
}

function requireAcceptable(charter: Charter, facts: Facts): void {
  ensure(charter.state === 'active', 'Only an active charter can be accepted.')
  requireReady(charter, facts)
  for (const { id, required, status, lastFailure } of charter.evidence) {
    ensure(
      !required || status === 'passed',
      `The evidence "${id}" is ${status}. It must be recorded as passed before the work is accepted: ask the agent to check it and record the evidence.`,
    )
    ensure(
      !required || !(lastFailure || facts.stale.includes(id)),
      `The evidence "${id}" is stale: its files have changed, or its command has failed since. Check it and record it again.`,
    )
  }
  const reported = latestOn(charter, 'executor-to-planner')?.id ?? ''
  ensure(
    !facts.stale.includes(reported),
    `The files have changed since ${reported}. The executor must send a new Result Notice.`,
  )
  for (const route of routesOf(charter))
    ensure(isAccepted(charter, route), `The latest Result Notice ${route} has not been accepted.`)
}

export const LIFECYCLE: Rules<'approve' | 'revoke' | 'take-over' | 'activate' | 'resume' | 'pause' | 'close'> = {
  approve: {
    from: AT_REST,
    by: ['user'],
    apply(charter, { hash }, _actor, { now }) {
      ensure(
        hash.length >= SHORT_HASH && hashOf(charter).startsWith(hash),
        'That is not the hash of the contract as it stands. Read it again: /charter approve.',
      )
      charter.authority = {
        ...charter.authority,
        revision: charter.authority.revision + 1,
        status: 'approved',
        approval: { hash: hashOf(charter), at: now },
      }
    },
  },
  revoke: {
    from: OPEN,
    by: ['user'],
    apply(charter) {
      charter.authority = {
        ...charter.authority,
        revision: charter.authority.revision + 1,
        status: 'revoked',
        approval: undefined,
      }
      pause(charter, 'The user revoked its authority.')
      charter.isHeld = charter.state === 'paused'
    },
  },
  'take-over': {
    from: OPEN,
    by: ['user'],
    apply(charter, _action, { sessionId }) {
      ensure(charter.level === 'L2', 'Only an L2 charter can be taken over.')
      Object.assign(charter, {
        target: { kind: 'session', sessionId },
        roles: { controller: sessionId },
        writer: sessionId,
      })
      pause(charter, 'Another session took it over.')
    },
  },
  activate: { from: ['draft'], by: CONTROLLERS, apply: start },
  resume: { from: ['paused'], by: CONTROLLERS, apply: start },
  pause: {
    from: ['active'],
    by: [...CONTROLLERS, 'writer', 'user'],
    apply(charter, { reason }, { isPerson }) {
      pause(charter, reason)
      charter.isHeld = isPerson
    },
  },
  close: {
    from: OPEN,
    by: [...ACCEPTORS, 'user'],
    apply(charter, { outcome, reason }, actor, facts) {
      release(charter, actor)
      if (outcome === 'accepted') {
        ensure(
          ACCEPTORS.some((role) => role === roleOf(charter, actor.sessionId)),
          "Only an acceptor's session can accept the work.",
        )
        requireAcceptable(charter, facts)
      }
      Object.assign(charter, { state: 'closed', writer: null, closure: { outcome, reason } })
    },
  },
}

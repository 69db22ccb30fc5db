import type { Action, Actor, Charter, Revisions } from '../charter.ts'
import { ensure } from '../errors.ts'
import { roleOf } from '../roles.ts'
import { FINDINGS } from './findings.ts'
import { LIFECYCLE } from './lifecycle.ts'
import { NOTICES } from './notices.ts'
import type { Facts, Rule, Rules } from './rule.ts'
import { SETUP } from './setup.ts'

const TABLE: Rules<Action['action']> = { ...LIFECYCLE, ...SETUP, ...FINDINGS, ...NOTICES }

export const revisionsOf = ({ revision, authority }: Charter): Revisions => ({
  revision,
  authorityRevision: authority.revision,
})

export function requireRevisions(charter: Charter, expected: Revisions): void {
  const { revision, authorityRevision } = revisionsOf(charter)
  ensure(
    expected.revision === revision && expected.authorityRevision === authorityRevision,
    `Stale revision: the charter is at revision ${revision}, authorityRevision ${authorityRevision}. Read its status before you try again.`,
  )
}

/** The next charter. It throws, and changes nothing, when the transition is not allowed. */
export function transition(charter: Charter, actor: Actor, expected: Revisions, action: Action, facts: Facts): Charter {
  const { from, by, apply } = TABLE[action.action] as Rule<Action['action']>
  const own = [
    roleOf(charter, actor.sessionId),
    charter.writer === actor.sessionId && 'writer',
    actor.isPerson && 'user',
  ]
  const present = by.filter((who) => who === 'user' || who === 'writer' || charter.roles[who])
  ensure(
    by.some((who) => own.includes(who)),
    `${action.action} is for the ${present.join(' or the ') || 'roles of L3 and L4'}, and this session is ${own[0] ? `the ${own[0]}` : 'in no role'}.`,
  )
  requireRevisions(charter, expected)
  ensure(
    from.includes(charter.state),
    `${action.action} needs a charter that is ${from.join(' or ')}, and this one is ${charter.state}.`,
  )
  const next = structuredClone(charter)
  apply(next, action, actor, facts)
  return { ...next, revision: charter.revision + 1 }
}

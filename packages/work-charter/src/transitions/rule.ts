import type { Action, Actor, Binding, Charter, Role } from '../charter.ts'

/** What the world says, gathered before a transition so that the transition is pure. */
export interface Facts {
  now: string
  /** Of the workstream that it has, or is moving to. Nothing when that is closed or cannot be read. */
  members: string[] | undefined
  /** The ids of evidence and notices whose files have changed, or whose command has failed since. */
  stale: string[]
  /** For record-evidence and submit-notice. */
  binding?: Binding
}

export interface Rule<Name extends Action['action']> {
  from: Charter['state'][]
  /** `user` is a person, in any session. */
  by: readonly (Role | 'writer' | 'user')[]
  /** Changes a copy of the charter, or throws. */
  apply(charter: Charter, action: Extract<Action, { action: Name }>, actor: Actor, facts: Facts): void
}

export type Rules<Names extends Action['action']> = { [Name in Names]: Rule<Name> }

export const AT_REST: Charter['state'][] = ['draft', 'paused']
export const OPEN: Charter['state'][] = ['draft', 'active', 'paused']

import { isObject } from '@crystra/host-kit/json'
import { CSPError } from './json.ts'
import type { CSPState } from './schema.ts'
import { requireValid } from './validate.ts'

/** The six parts under plain names. Whatever says where they came from is in `metadata`, which a consumer can ignore. */
export interface GenericState {
  goals: CSPState['goal_stack']
  beliefs: CSPState['belief_set']
  plan: CSPState['plan_tree']
  decisions: CSPState['decision_trace']
  uncertainty: CSPState['uncertainty']
  handoff?: CSPState['handoff']
  metadata: Record<string, unknown>
}

export function cspToGeneric(state: CSPState): GenericState {
  const { goal_stack, belief_set, plan_tree, decision_trace, uncertainty, handoff, ...metadata } = structuredClone(
    requireValid(state),
  )
  return {
    goals: goal_stack,
    beliefs: belief_set,
    plan: plan_tree,
    decisions: decision_trace,
    uncertainty,
    ...(handoff && { handoff }),
    metadata,
  }
}

export function cspFromGeneric(generic: GenericState): CSPState {
  if (!isObject(generic)) throw new CSPError('A generic state must be an object.')
  const { goals, beliefs, plan, decisions, uncertainty, handoff, metadata, ...added } = structuredClone(
    generic as GenericState,
  )
  const origin = {
    id: 'imported',
    schema_version: '0.1',
    agent: { id: 'unknown', framework: 'generic' },
    ...added,
    ...metadata,
  }
  return requireValid({
    ...origin,
    goal_stack: goals,
    belief_set: beliefs,
    plan_tree: plan,
    decision_trace: decisions,
    uncertainty,
    ...(handoff && { handoff }),
  })
}

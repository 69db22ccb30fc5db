import type { CSPState, Step } from './schema.ts'

export const blankState = (id: string, agent: CSPState['agent']): CSPState => ({
  id,
  schema_version: '0.1',
  agent,
  goal_stack: [],
  belief_set: [],
  plan_tree: { root_goal: '', steps: [] },
  decision_trace: [],
  uncertainty: { overall: 0, bottlenecks: [] },
})

export const isOpen = ({ status }: Step): boolean => status === 'pending' || status === 'in_progress'

export const PLAN_STEP = 'approved-plan'

/** Each handoff puts `earlier-` before an id. */
export const isPlan = ({ id }: Step): boolean => id.replace(/^(?:earlier-)+/, '') === PLAN_STEP
export const isCall = ({ id }: Step): boolean => /^(?:earlier-)*call-/.test(id)

import { isOpen } from '../format/blank.ts'
import type { CSPState } from '../format/schema.ts'
import { validateCsp } from '../format/validate.ts'
import { type Entry, objectAt } from './calls.ts'

/** Adds what the session was handed, so that a second handoff keeps the first one's rejected paths. */
export function withInherited(own: CSPState, entries: Entry[], hasOwnPlan: boolean): CSPState {
  const found = entries.findLast(
    ({ type, data }) => type === 'user/message' && objectAt(data.source).plugin === 'csp-runtime',
  )
  const given = objectAt(found?.data.source).state
  if (validateCsp(given).errors.length > 0) return own
  const earlier = given as CSPState
  const mark = (id: string): string => `earlier-${id}`
  const steps = earlier.plan_tree.steps.map((step) => ({
    ...step,
    id: mark(step.id),
    ...(step.depends_on && { depends_on: step.depends_on.map(mark) }),
    // A to-do list of the session's own has taken their place.
    ...(hasOwnPlan && isOpen(step) && { status: 'skipped' as const }),
  }))
  return {
    ...own,
    goal_stack: [
      ...earlier.goal_stack.map((goal) => ({
        ...goal,
        id: mark(goal.id),
        ...(goal.parent && { parent: mark(goal.parent) }),
      })),
      ...own.goal_stack,
    ],
    belief_set: [
      ...earlier.belief_set.map((belief) => ({
        ...belief,
        id: mark(belief.id),
        ...(belief.contradicted_by && { contradicted_by: belief.contradicted_by.map(mark) }),
      })),
      ...own.belief_set,
    ],
    plan_tree: {
      root_goal: earlier.plan_tree.root_goal || own.plan_tree.root_goal,
      steps: [...steps, ...own.plan_tree.steps],
    },
    decision_trace: [
      ...earlier.decision_trace.map((decision) => ({
        ...decision,
        ...(decision.step && { step: mark(decision.step) }),
      })),
      ...own.decision_trace,
    ],
  }
}

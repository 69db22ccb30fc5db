import { isCall, isOpen, isPlan } from '../format/blank.ts'
import type { CSPState, Step } from '../format/schema.ts'
import { rootGoalOf } from '../format/small-talk.ts'
import { unfinishedShare } from './progress.ts'

const BEFORE = 'Before an earlier handoff: '

/** Adds what the session was handed, so that a second handoff keeps the first one's rejected paths. */
export function withInherited(own: CSPState, given: CSPState): CSPState {
  // The hash is of the earlier file, and would be wrong for this state.
  const { export_hash: _, ...earlier } = given as CSPState & { export_hash?: string }
  const ownSteps = own.plan_tree.steps
  const hasWorked = ownSteps.some(isCall)
  const isReplaced = (step: Step): boolean => ownSteps.some((each) => (isPlan(step) ? isPlan(each) : !isCall(each)))
  const mark = (id: string): string => `earlier-${id}`
  const steps = earlier.plan_tree.steps.map((step) => ({
    ...step,
    id: mark(step.id),
    ...(step.depends_on && { depends_on: step.depends_on.map(mark) }),
    // Only a new plan takes the place of a plan; a to-do list takes that of the other steps.
    ...(isOpen(step) && isReplaced(step) && { status: 'skipped' as const }),
  }))
  return {
    ...earlier,
    ...own,
    // Once work has gone on, the log no longer says that the task is blocked or finished.
    ...(earlier.handoff && hasWorked && { handoff: { ...earlier.handoff, mode: 'transferable' as const } }),
    uncertainty: {
      ...earlier.uncertainty,
      overall: ownSteps.length > 0 ? unfinishedShare([...steps, ...ownSteps]) : earlier.uncertainty.overall,
      bottlenecks: [
        ...earlier.uncertainty.bottlenecks.map((text) =>
          hasWorked && !text.startsWith(BEFORE) ? BEFORE + text : text,
        ),
        ...own.uncertainty.bottlenecks,
      ],
    },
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
      ...earlier.plan_tree,
      ...own.plan_tree,
      root_goal: rootGoalOf(earlier) || own.plan_tree.root_goal,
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

import { type Bundle, workflowIn } from './bundle.ts'
import { type Plan, planOf, type Step } from './plan.ts'

const stepsOf = (plan: Plan): Step[] => [...plan.steps, ...plan.finally]

/** The step behind a path of a run's report, such as `each[2].copy`. */
export function plannedStep(bundle: Bundle, path: string): Step | undefined {
  let siblings = stepsOf(planOf(workflowIn(bundle)))
  let step: Step | undefined
  for (const id of path.replace(/\[\d+\]/g, '').split('.')) {
    step = siblings.find((sibling) => sibling.id === id)
    if (!step) return undefined
    siblings = step.file.workflow ? stepsOf(planOf(workflowIn(bundle, step.file.workflow))) : step.children
  }
  return step
}

import { type Bundle, workflowIn } from './bundle.ts'
import { allSteps, type Plan, planOf, type Step } from './plan.ts'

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

/** Gives a function that finds the `name` of the step behind a path, and looks each step up once. */
export function stepNamesIn(bundle: Bundle): (path: string) => string | undefined {
  const hasNames = Object.values(bundle.workflows).some((file) => allSteps(file).some((step) => step.file.name))
  const names = new Map<string, string | undefined>()
  return (path) => {
    if (!hasNames) return undefined
    const key = path.replace(/\[\d+\]/g, '')
    if (!names.has(key)) names.set(key, plannedStep(bundle, key)?.file.name)
    return names.get(key)
  }
}

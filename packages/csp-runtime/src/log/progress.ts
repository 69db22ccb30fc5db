import { isCall } from '../format/blank.ts'
import type { Step } from '../format/schema.ts'

/** The share of the plan that is not done or, with no plan, of the calls. */
export function unfinishedShare(steps: Step[]): number {
  const planned = steps.filter((step) => !isCall(step) && step.status !== 'skipped')
  const counted = planned.length > 0 ? planned : steps.filter(isCall)
  return Math.round((100 * counted.filter(({ status }) => status !== 'done').length) / (counted.length || 1)) / 100
}

// The statuses that people see. `--json` keeps "failed" for a miss, so that scripts need to know no more statuses.
// The browser imports this file, so it imports only types.
import type { Miss } from './misses.ts'
import type { RunReport, RunStatus, StepReport, StepStatus } from './report.ts'

export type ShownStepStatus = StepStatus | Miss | 'rejected'

export function shownStatusOfStep(step: Pick<StepReport, 'status' | 'miss' | 'wasRejected'>): ShownStepStatus {
  if (step.wasRejected) return 'rejected'
  return step.status === 'failed' && step.miss ? step.miss : step.status
}

/** Where no agent is there to take over, a run that would have handed back has `stopped`. */
export const shownStatusOfRun = ({ status, why }: Pick<RunReport, 'status' | 'why'>): RunStatus | 'stopped' =>
  status === 'failed' && why?.isMiss ? 'stopped' : status

/** A step as a line of text names it. Its id stays in sight, since commands take that. */
export const labelOfStep = ({ id, name }: Pick<StepReport, 'id' | 'name'>): string => (name ? `${name} (${id})` : id)

/** A guard without an `id` gets one such as `fail_4`, which tells a reader nothing. */
export const isUnnamedGuard = (id: string): boolean => /(?:^|\.)(?:finally_)?(?:fail|require)_\d+(?:\[\d+\])?$/.test(id)

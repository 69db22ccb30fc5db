// The statuses that people see. `--json` keeps "failed" for a miss, so that scripts need to know no more statuses.
import type { Miss } from './misses.ts'
import type { RunReport, RunStatus, StepReport, StepStatus } from './report.ts'

export type ShownStepStatus = StepStatus | Miss

export const shownStatusOfStep = ({ status, miss }: Pick<StepReport, 'status' | 'miss'>): ShownStepStatus =>
  status === 'failed' && miss ? miss : status

/** Where no agent is there to take over, a run that would have handed back has `stopped`. */
export const shownStatusOfRun = ({ status, why }: Pick<RunReport, 'status' | 'why'>): RunStatus | 'stopped' =>
  status === 'failed' && why?.isMiss ? 'stopped' : status

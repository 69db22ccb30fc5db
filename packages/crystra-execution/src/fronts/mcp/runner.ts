// Where the runs of an MCP server take place. That is chosen once, when the server starts.
import type { Bundle } from '@crystra/workflow/language/bundle'
import type { Crystra } from '../../runs/crystra.ts'
import type { Progress, StartJob } from '../../runs/driver/job.ts'
import { checkNeedsNoHost } from '../../runs/no-host/needs.ts'
import { performWithoutHost } from '../../runs/no-host/perform.ts'
import type { RunReport } from '../../runs/reports/report.ts'

export interface Caller {
  /** It interrupts the run. */
  signal: AbortSignal
  onProgress(progress: Progress): void
}

export interface Runner {
  /** Says where the steps run, as the end of a sentence. */
  where: string
  /** Throws, with the reason, for a workflow that cannot run here. */
  check(bundle: Bundle): void
  /** Gives nothing when it was interrupted before there was a run. */
  perform(job: StartJob, caller: Caller): Promise<RunReport | undefined>
}

export const runnerWithoutHost = (crystra: Crystra): Runner => ({
  where: 'without DSH: no sandbox or rule applies',
  check: (bundle) => checkNeedsNoHost(bundle, 'To serve it, start the server without --no-host.'),
  perform: (job, caller) => performWithoutHost(crystra, job, caller),
})

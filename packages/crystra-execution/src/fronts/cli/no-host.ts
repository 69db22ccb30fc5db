import type { Crystra } from '../../runs/crystra.ts'
import type { Job, Progress } from '../../runs/driver/job.ts'
import { NO_HOST_NOTICE, performWithoutHost } from '../../runs/no-host/perform.ts'
import { setInterruption } from '../../runs/processes/patience.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import { onInterruption } from './signals.ts'

/** Does a job in the process of the `crystra` command itself. A signal interrupts the run, which can then be resumed. */
export async function runWithoutHost(
  crystra: Crystra,
  job: Job,
  show: (progress: Progress) => void,
  { notice = NO_HOST_NOTICE, env }: { notice?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<RunReport> {
  const interruption = new AbortController()
  const onProgress = (progress: Progress): void => {
    show(progress)
    if (progress.type === 'run') show({ type: 'message', text: notice })
  }
  const stopListening = onInterruption((request) => {
    setInterruption(request)
    interruption.abort()
  })
  try {
    return await performWithoutHost(crystra, job, { signal: interruption.signal, onProgress }, env)
  } finally {
    stopListening()
  }
}

import type { Crystra } from '../../runs/crystra.ts'
import type { Job, Progress } from '../../runs/driver/job.ts'
import { NO_HOST_NOTICE, performWithoutHost } from '../../runs/no-host/perform.ts'
import type { RunReport } from '../../runs/reports/report.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Does a job in the process of the `crystra` command itself. A signal interrupts the run, which can then be resumed. */
export async function runWithoutHost(
  crystra: Crystra,
  job: Job,
  show: (progress: Progress) => void,
): Promise<RunReport> {
  const interruption = new AbortController()
  const interrupt = (): void => interruption.abort()
  const onProgress = (progress: Progress): void => {
    show(progress)
    if (progress.type === 'run') show({ type: 'message', text: NO_HOST_NOTICE })
  }
  for (const signal of SIGNALS) process.on(signal, interrupt)
  try {
    return await performWithoutHost(crystra, job, { signal: interruption.signal, onProgress })
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt)
  }
}

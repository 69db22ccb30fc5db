import type { Bundle } from '@crystra/workflow/language/bundle'
import type { Progress } from '../../runs/driver/job.ts'
import { StepTracker } from '../../runs/reports/report.ts'
import { shownStatusOfStep } from '../../runs/reports/shown-status.ts'
import { isWorthALine } from '../commands/format.ts'

/** Puts a run's progress in short messages. They name steps, and hold neither a command nor what it printed. */
export function describeProgress(bundle: Bundle, say: (message: string) => void): (progress: Progress) => void {
  const tracker = new StepTracker(() => bundle)
  return (progress) => {
    if (progress.type === 'run') say(`${progress.workflow} · ${progress.id}`)
    else if (progress.type === 'message') say(progress.text)
    else if (progress.type === 'batch')
      tracker.follow(progress.batch, (step) => isWorthALine(step) && say(`${step.id}: ${shownStatusOfStep(step)}`))
  }
}

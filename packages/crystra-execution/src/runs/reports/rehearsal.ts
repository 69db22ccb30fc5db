// A run can be resumed in memory, where no step runs, to learn what a real resume would do.
import { replay } from '@crystra/workflow/engine/replay'
import type { Scheduler } from '@crystra/workflow/engine/scheduler/index'
import { secretNames } from '@crystra/workflow/language/bundle'
import type { Journal } from '../../store/index.ts'
import { isResumable, type RunRecord } from '../../store/runs.ts'
import { specOf } from '../guards/run-spec.ts'
import { Secrets } from '../guards/secrets.ts'
import { rememberAtRest } from './at-rest.ts'

/** Gives a scheduler that stands where the next process would take the run up. */
export function rehearsalOf(journal: Journal, run: RunRecord): Scheduler {
  const { bundle } = journal.manifest(run.digest)
  const secrets = Secrets.available(secretNames(bundle), process.env)
  const history = Iterator.from(journal.log(run).history()).map((batch) => secrets.unsealBatch(batch))
  const { scheduler, begun } = replay(specOf(run, bundle, secrets), history)
  for (const { type, step } of scheduler.openTasks())
    if (type === 'call' && begun.has(step)) scheduler.advance({ type: 'result', step, outcome: { kind: 'lost' } })
  return scheduler
}

/** Gives the run's rehearsal if the run may go back to an earlier step, which even one that a guard ended may. */
export function rehearsalForRewind(journal: Journal, run: RunRecord): Scheduler | undefined {
  if (isResumable(run)) return rehearsalOf(journal, run)
  if (run.status !== 'failed' || run.rest.putBack) return undefined
  const scheduler = rehearsalOf(journal, run)
  // The record of a run that was ended from outside, on Temporal, may lack its last writes.
  return scheduler.ending?.status === 'failed' ? scheduler : undefined
}

const findStepsToReadAgain = rememberAtRest((journal, run): string[] => {
  const scheduler = rehearsalForRewind(journal, run)
  const mayRetry = (step: string): boolean => !scheduler?.objectionToRewind({ retry: [step], skip: [] })
  return scheduler?.sourcesOfFailures().filter(mayRetry) ?? []
}, [])

/** Names the earlier steps whose results a failed step used, where retrying them would repeat no write. */
export function stepsToReadAgain(journal: Journal, run: RunRecord): string[] {
  return run.status === 'failed' ? findStepsToReadAgain(journal, run) : []
}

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

export interface Rereading {
  /** The earlier steps whose results a failed step used, where retrying them would repeat no write. */
  readAgain: string[]
  /** The steps to retry after a guard, if some are commands with no `effect`. Only a person knows that those just read. */
  readAgainIfSafe: string[]
}

const NOTHING: Rereading = { readAgain: [], readAgainIfSafe: [] }

const findStepsToReadAgain = rememberAtRest((journal, run): Rereading => {
  const scheduler = rehearsalForRewind(journal, run)
  if (!scheduler) return NOTHING
  const mayRetry = (retry: string[]): boolean => !scheduler.objectionToRewind({ retry, skip: [] })
  const sources = scheduler.sourcesOfFailures()
  const readAgain = sources.filter((step) => !scheduler.hasWritten(step) && mayRetry([step]))
  const isLeftToPerson = !isResumable(run) && readAgain.length < sources.length && mayRetry(sources)
  return { readAgain, readAgainIfSafe: isLeftToPerson ? sources : [] }
}, NOTHING)

export function stepsToReadAgain(journal: Journal, run: RunRecord): Rereading {
  return run.status === 'failed' ? findStepsToReadAgain(journal, run) : NOTHING
}

// Which writes of a run are in doubt. Every front gets that from here, so that nobody has to resume a run to learn it.
import type { Batch } from '@crystra/workflow/engine/entries'
import { hadNoEffect } from '@crystra/workflow/engine/protocol'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import type { Journal } from '../../store/index.ts'
import { isResumable, type RunRecord, type RunStatus } from '../../store/runs.ts'
import { rememberAtRest } from './at-rest.ts'
import { rehearsalOf } from './rehearsal.ts'

export interface Doubts {
  /** The writes that a person can retry or skip now. */
  now: string[]
  /** Whether a failure lies behind those, from which the run goes on only once they are all settled. */
  holdsFailure: boolean
  /** The writes in doubt that are behind that failure. */
  next: string[]
  /** The writes that were seen to fail. They are not in doubt, so any resume runs them again. */
  repeated: string[]
}

/** How a call's latest try ended. `cut short` covers a crash, an interruption and a timeout. */
type UnfinishedTry = 'cut short' | 'failed'

const NO_DOUBTS: Doubts = { now: [], holdsFailure: false, next: [], repeated: [] }

/** Finds the calls that have not succeeded, and of which some try may have taken effect. */
function unfinishedCalls(batches: Iterable<Batch>): Map<string, UnfinishedTry> {
  const calls = new Map<string, UnfinishedTry>()
  const running = new Map<string, { followsUnfinishedTry: boolean }>()
  for (const { entries } of batches) {
    for (const entry of entries) {
      if (entry.type === 'start') {
        running.set(entry.step, { followsUnfinishedTry: calls.has(entry.step) })
        calls.set(entry.step, 'cut short')
      } else if (entry.type === 'result' && running.has(entry.step)) {
        const { step, outcome } = entry
        // A call that is done can still fail its "expect", so it counts as failed until a note says that it succeeded.
        const hasEnded = outcome.kind === 'done' || (outcome.kind === 'failed' && !outcome.uncertain)
        if (hadNoEffect(outcome) && !running.get(step)?.followsUnfinishedTry) calls.delete(step)
        else if (hasEnded || hadNoEffect(outcome)) calls.set(step, 'failed')
        running.delete(step)
      } else if (entry.type === 'note' && entry.status !== 'failed' && entry.status !== 'pending') {
        calls.delete(entry.step)
      }
    }
  }
  return calls
}

/** Finds the writes of a run at rest that may have taken effect, although they did not succeed. */
export function unfinishedWrites(journal: Journal, run: RunRecord): Map<string, UnfinishedTry> {
  // Temporal goes on with a run whose front has died, and will see how its writes end.
  const isAtWork = run.status === 'running' || (run.start.engine !== undefined && run.owner !== null)
  if (isAtWork) return new Map()
  const calls = unfinishedCalls(journal.outline(run))
  if (calls.size === 0) return calls
  const { bundle } = journal.manifest(run.digest)
  return new Map([...calls].filter(([step]) => plannedStep(bundle, step)?.effect === 'write'))
}

/** Resumes the run in memory, where no step runs, and sees which writes the scheduler would ask about. */
function rehearseResume(journal: Journal, run: RunRecord, writes: Map<string, UnfinishedTry>): Doubts {
  const scheduler = rehearsalOf(journal, run)
  const asked = (): string[] =>
    scheduler.openTasks().flatMap((task) => (task.type === 'question' && task.kind === 'doubt' ? task.step : []))

  // A write that timed out is behind a failure, and a failed run goes on only once it has no doubt open.
  const open = asked()
  if (open.length > 0) scheduler.advance({ type: 'resume', by: '', retry: [], skip: open })
  const holdsFailure = open.length > 0 && scheduler.ending?.status === 'failed'
  const actions = scheduler.advance({ type: 'resume', by: '', retry: [], skip: [] })
  const repeated = actions.flatMap(({ type, step }) => (type === 'call' && writes.get(step) === 'failed' ? step : []))
  const [now, next] = open.length > 0 ? [open, asked()] : [asked(), []]
  return { now, holdsFailure, next, repeated }
}

const findDoubts = rememberAtRest((journal, run): Doubts => {
  const writes = unfinishedWrites(journal, run)
  return writes.size > 0 ? rehearseResume(journal, run, writes) : NO_DOUBTS
}, NO_DOUBTS)

/** Gives the writes that the run would not repeat without a person's choice. */
export function doubtsOf(journal: Journal, run: RunRecord): Doubts {
  return isResumable(run) ? findDoubts(journal, run) : NO_DOUBTS
}

/** The status that people see. The stored one says only how the last process left the run. */
export function shownStatus(journal: Journal, run: RunRecord): RunStatus {
  return doubtsOf(journal, run).now.length > 0 ? 'in-doubt' : run.status
}

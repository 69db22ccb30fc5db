// What would follow from a person's choice about a run, so that a front can say it first. Nothing here runs a step.
import { existsSync } from 'node:fs'
import type { Event } from '@crystra/workflow/engine/protocol'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { planOf } from '@crystra/workflow/language/plan'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import { journalOf } from '../store/open.ts'
import { isResumable, type RunRecord } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import { hasCleanUp } from './driver/attach.ts'
import { personName } from './driver/decisions.ts'
import { resumeEvents } from './driver/resuming.ts'
import { showSealed } from './guards/secrets.ts'
import { rehearsalOf } from './reports/rehearsal.ts'

export interface Foresight {
  /** The steps that would begin or ask next, other than "finally" steps. */
  next: string[]
  /** How the run would end at once. A run that is `failed` could still be resumed, and one that is `over` could not. */
  ending: 'succeeded' | 'failed' | 'over' | null
  error: string | null
}

/** Tries out, in memory, skipping a step or saying no to its question. */
export function foresee(crystra: Crystra, run: RunRecord, choice: 'skip' | 'reject', step: string): Foresight {
  const journal = journalOf(crystra)
  const { bundle } = journal.manifest(run.digest)
  const scheduler = rehearsalOf(journal, run)
  const before = new Set(scheduler.openTasks().map((task) => task.step))
  const answer = { approved: false, by: personName(), at: new Date().toISOString(), comment: '', inputs: {} }
  const events: Event[] =
    choice === 'skip' && run.status !== 'running'
      ? resumeEvents(journal, run, { verb: 'resume', run: run.id, retry: [], skip: [step] })
      : [{ type: 'result', step, outcome: { kind: 'done', value: answer } }]
  const actions = events.flatMap((event) => scheduler.advance(event))

  const { ending } = scheduler
  const workflow = workflowIn(bundle)
  const begun = scheduler.openTasks().filter((task) => task.type !== 'deadline' && !before.has(task.step))
  const cleanUps = Object.values(bundle.workflows).flatMap((file) => planOf(file).finally)
  const isCleanUp = (path: string): boolean =>
    path.split('.').some((_, depth, parts) => {
      const planned = plannedStep(bundle, parts.slice(0, depth + 1).join('.'))
      return planned !== undefined && cleanUps.includes(planned)
    })
  const next = begun.map((task) => task.step).filter((path) => !isCleanUp(path))
  if (ending?.status === 'succeeded') return { next, ending: 'succeeded', error: null }
  if (ending?.status === 'cancelled') return { next, ending: 'over', error: null }
  if (ending)
    return { next, ending: ending.resumable && !workflow.atomic ? 'failed' : 'over', error: showSealed(ending.error) }
  // A failure that has set the "finally" steps going cannot be resumed.
  const failure = actions.find((action) => action.type === 'note' && action.status === 'failed')
  if (failure?.type === 'note' && next.length === 0 && begun.length > 0)
    return { next, ending: 'over', error: showSealed(failure.error ?? null) }
  return { next, ending: null, error: null }
}

/** Says what else happens when the run ends without success. */
export function endingCosts(crystra: Crystra, run: RunRecord): { hasCleanUp: boolean; isAtomic: boolean } {
  const manifest = journalOf(crystra).manifest(run.digest)
  return { hasCleanUp: hasCleanUp(manifest), isAtomic: workflowIn(manifest.bundle).atomic === true }
}

type NoResume = 'folder is gone' | 'put back' | 'cleaned up' | 'would recur' | 'handed-back' | 'cancelled'

/** Says why a run that has not succeeded cannot be resumed. It gives null for any other run. */
export function whyNoResume(crystra: Crystra, run: RunRecord): NoResume | null {
  const { status, rest } = run
  if (status === 'succeeded' || status === 'running') return null
  if (isResumable(run)) return existsSync(run.workspace) ? null : 'folder is gone'
  if (status === 'handed-back' || status === 'cancelled') return status
  if (rest.putBack) return 'put back'
  return endingCosts(crystra, run).hasCleanUp ? 'cleaned up' : 'would recur'
}

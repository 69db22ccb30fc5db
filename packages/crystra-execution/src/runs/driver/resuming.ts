// Turns a person's `resume`, with its steps to retry and skip, into events for the engine. Each choice is first tried
// out in memory, so that one which would do nothing, or would repeat a write, is refused.
import { UsageError } from '@crystra/host-kit/errors'
import type { Choices, Resume } from '@crystra/workflow/engine/protocol'
import { isWithin } from '@crystra/workflow/language/step-path'
import { suggest } from '@crystra/workflow/language/suggest'
import type { Journal } from '../../store/index.ts'
import { isResumable, type RunRecord } from '../../store/runs.ts'
import { doubtsOf } from '../reports/doubt.ts'
import { rehearsalForRewind, rehearsalOf } from '../reports/rehearsal.ts'
import { reportOf, type RunReport, type StepReport } from '../reports/report.ts'
import { personName } from './decisions.ts'
import type { ResumeJob } from './job.ts'

/** Names a run in a suggested command. One with no profile began without DSH, and the flag keeps it so. */
export const asArguments = ({ id, start }: RunRecord): string => (start.profile ? id : `${id} --no-host`)

const rerunAdvice = (run: RunRecord): string =>
  `To start a new run with the same inputs: crystra rerun ${asArguments(run)}`

/** The steps on which a failure rests, and the words that come before the command that retries them. */
export function rereading({ readAgain, readAgainIfSafe }: RunReport): { steps: string[]; lead: string } {
  return readAgainIfSafe.length > 0
    ? { steps: readAgainIfSafe, lead: 'If that is safe to run again' }
    : { steps: readAgain, lead: 'To read again and go on' }
}

/** It says nothing when the person has already named all those steps. */
function rereadAdvice(run: RunRecord, report: RunReport, named: string[] = []): string[] {
  const { steps, lead } = rereading(report)
  if (steps.every((step) => named.includes(step))) return []
  return [`${restsOn(steps)} ${lead}: crystra resume ${asArguments(run)} ${retryFlags(steps)}`]
}

export const restsOn = (steps: string[]): string =>
  `That rests on what ${steps.map((step) => `"${step}"`).join(' and ')} gave.`

/** The words that retry these steps. A step in a loop is quoted, since a shell would read its brackets. */
export function retryFlags(steps: string[]): string {
  return steps.map((step) => `--retry ${step.includes('[') ? `'${step}'` : step}`).join(' ')
}

/** The steps that failed, were cut short or are in doubt. */
export function unsettledSteps({ status, rest }: RunRecord, { steps, repeatsOnResume }: RunReport): StepReport[] {
  // A failed run whose resume met a lock is waiting, and still stands at its failed step.
  const hasFailed = status === 'failed' || rest.blockedBy || rest.deferred
  const unsettled = ['in-doubt', 'interrupted', ...(hasFailed ? ['failed'] : [])]
  return steps.filter((step) => unsettled.includes(step.status) || repeatsOnResume.includes(step.id))
}

/** Gives the events that carry out a resume, or throws an error that says why it cannot work. */
export function resumeEvents(journal: Journal, run: RunRecord, job: ResumeJob): Resume[] {
  const { id, status } = run
  const { retry, skip } = job.retry.length + job.skip.length > 0 ? job : (run.rest.deferred ?? job)
  if (status === 'running') throw new UsageError(`${id} is running in another process.`)
  if (!isResumable(run) && (status !== 'failed' || run.rest.putBack || retry.length === 0)) throw ended(journal, run)
  if (job.seenAt !== undefined && job.seenAt !== run.updatedAt)
    throw new UsageError(`${id} has gone on since you saw it, so nothing was done. Look at it again.`)
  const both = retry.find((step) => skip.includes(step))
  if (both) throw new UsageError(`Choose --retry or --skip for "${both}", not both.`)
  const resume: Resume = { type: 'resume', retry, skip, by: personName() }
  if (retry.length + skip.length === 0) return [resume]

  const report = reportOf(journal, run)
  const unsettled = isResumable(run) ? unsettledSteps(run, report).map((step) => step.id) : []
  if (!retry.every((step) => unsettled.includes(step))) return [rewindFor(journal, run, report, resume)]
  const settled = skip.find((step) => !unsettled.includes(step))
  if (settled !== undefined)
    throw new UsageError(`"${settled}" is not failed or in doubt in ${id}.${suggest(settled, unsettled)}`)
  const events = inOrderOfDoubts(journal, run, resume)
  const ignored = ignoredChoices(journal, run, events)
  if (ignored.retry.length > 0) return [rewindFor(journal, run, report, resume)]
  if (ignored.skip.length === 0) return events
  throw new UsageError(
    `There is nothing to skip: ${id} is past the failure of "${ignored.skip[0]}". Leave that --skip out.`,
  )
}

function ended(journal: Journal, run: RunRecord): UsageError {
  const { id, status, rest } = run
  if (rest.putBack)
    return new UsageError(`${id} cannot be resumed: it is atomic, and its changes were put back.\n${rerunAdvice(run)}`)
  const why = status === 'failed' ? ' It would fail the same way, or its "finally" steps have run.' : ''
  const reread = rereadAdvice(run, reportOf(journal, run))
  return new UsageError([`${id} cannot be resumed: it is ${status}.${why}`, ...reread, rerunAdvice(run)].join('\n'))
}

/** The scheduler settles the doubts that are open before it goes on from a failure, and each takes a resume of its own. */
function inOrderOfDoubts(journal: Journal, run: RunRecord, resume: Resume): Resume[] {
  const { retry, skip } = resume
  const chosen = [...retry, ...skip]
  const { now, holdsFailure } = doubtsOf(journal, run)
  const pastFailure = holdsFailure && chosen.find((step) => !now.includes(step))
  // With no choice about what failed, the run stops at the failure, where the person can see it.
  if (!pastFailure) return [resume]
  const first = now.find((step) => !chosen.includes(step))
  if (first)
    throw new UsageError(`"${pastFailure}" has to wait for "${first}", which is in doubt. Retry or skip that as well.`)
  return [true, false].map((isInDoubt) => {
    const isMeant = (step: string): boolean => now.includes(step) === isInDoubt
    return { ...resume, retry: retry.filter(isMeant), skip: skip.filter(isMeant) }
  })
}

/** Finds the choices that these events would do nothing about, as for an optional step that the run has passed. */
function ignoredChoices(journal: Journal, run: RunRecord, events: Resume[]): Choices {
  const scheduler = rehearsalOf(journal, run)
  const touched = [...events.flatMap((event) => scheduler.advance(event)), ...scheduler.openTasks()]
  const isIgnored = (chosen: string): boolean => !touched.some(({ step }) => isWithin(step, chosen))
  return {
    retry: events.flatMap(({ retry }) => retry.filter(isIgnored)),
    skip: events.flatMap(({ skip }) => skip.filter(isIgnored)),
  }
}

function rewindFor(journal: Journal, run: RunRecord, report: RunReport, resume: Resume): Resume {
  const scheduler = rehearsalForRewind(journal, run)
  if (!scheduler) throw ended(journal, run)
  const begun = report.steps.flatMap(({ id, status }) => (status === 'pending' ? [] : id))
  const unknown = resume.retry.find((step) => !begun.some((id) => isWithin(id, step)))
  if (unknown !== undefined)
    throw new UsageError(`${run.id} has not run a step "${unknown}".${suggest(unknown, begun)}`)

  const event: Resume = { ...resume, rewinds: true }
  let objection = scheduler.objectionToRewind(event)
  if (!objection) {
    scheduler.advance(event)
    if (!scheduler.ending) return event
    objection = `the run would end before that. ${run.rest.error ?? ''}`.trimEnd()
  }
  const reread = rereadAdvice(run, report, resume.retry)
  const names = resume.retry.map((step) => `"${step}"`).join(' and ')
  throw new UsageError([`Cannot retry ${names}: ${objection}`, ...reread, rerunAdvice(run)].join('\n'))
}

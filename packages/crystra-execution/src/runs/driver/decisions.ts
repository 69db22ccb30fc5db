import { userInfo } from 'node:os'
import { showTime } from '@crystra/host-kit/clock'
import { UsageError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import type { Answer, Question } from '@crystra/workflow/engine/protocol'
import { secretNames } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { suggest } from '@crystra/workflow/language/suggest'
import type { Journal } from '../../store/index.ts'
import { hasEnded, isResumable, type RunRecord } from '../../store/runs.ts'
import { Secrets, showSealed } from '../guards/secrets.ts'
import { shownStatus } from '../reports/doubt.ts'
import { reportOf } from '../reports/report.ts'

// These are the decisions that only a person may make about a run. Each is posted to the run, and takes effect once a
// process is working on it.

export interface Decision {
  approved: boolean
  comment?: string
  inputs?: JsonObject
}

export interface OpenQuestion {
  slot: string
  question: Question
}

export function personName(): string {
  return process.env.USER || userInfo().username
}

export function openQuestions(journal: Journal, run: RunRecord): OpenQuestion[] {
  return hasEnded(run.status) ? [] : [...journal.slots(run).questions.values()]
}

/** Finds the gate or approval that `approve` or `reject` is meant for, or throws an error that says why there is none. */
export function chooseQuestion(journal: Journal, run: RunRecord, step: string | undefined): OpenQuestion {
  const open = openQuestions(journal, run).filter(({ question }) => question.kind !== 'doubt')
  const steps = open.map(({ question }) => question.step)
  const chosen = step === undefined && open.length === 1 ? open[0] : open.find(({ question }) => question.step === step)
  if (chosen) return chosen
  if (open.length === 0 && shownStatus(journal, run) === 'in-doubt')
    throw new UsageError(`${run.id} is in doubt. "crystra status ${run.id}" says how to go on.`)
  const answered = reportOf(journal, run).steps.findLast(({ id, answer }) => answer && (step ?? id) === id)
  if (answered?.answer && (open.length === 0 || step !== undefined)) throw alreadyAnswered(answered.id, answered.answer)
  if (open.length === 0) throw new UsageError(`${run.id} waits for no answer: it is ${run.status}.`)
  if (step === undefined) throw new UsageError(`${run.id} waits at ${steps.join(', ')}. Choose one with --step.`)
  throw new UsageError(`${run.id} does not wait at "${step}".${suggest(step, steps)}`)
}

export function answerQuestion(
  journal: Journal,
  run: RunRecord,
  { slot, question }: OpenQuestion,
  decision: Decision,
): void {
  const { approved, comment = '', inputs: given = {} } = decision
  // An answer cannot be taken back, so it is not recorded while the run could not go on.
  const names = secretNames(journal.manifest(run.digest).bundle)
  const secrets = Secrets[run.status === 'running' ? 'available' : 'require'](names, process.env)
  // A rejection needs none of the gate's inputs, but may give some.
  const wanted = Object.entries(question.inputs ?? {}).filter(
    ([name, schema]) => approved || Object.hasOwn(given, name) || 'default' in schema,
  )
  const inputs = resolveInputs(Object.fromEntries(wanted), given)
  const value: Answer = { approved, by: personName(), at: new Date().toISOString(), comment, inputs }
  const outcome = { kind: 'done', value: secrets.seal(value) } as const
  const first = journal.post(run, slot, { type: 'result', step: question.step, outcome })
  if (first?.type !== 'result' || first.outcome.kind !== 'done') return
  const advice = isResumable(run) ? ` To go on: crystra resume ${run.id}` : ''
  throw alreadyAnswered(question.step, showSealed(first.outcome.value) as Answer, advice)
}

export class AlreadyAnsweredError extends UsageError {
  override name = 'AlreadyAnsweredError'
}

function alreadyAnswered(step: string, { approved, by, at }: Answer, advice = ''): AlreadyAnsweredError {
  return new AlreadyAnsweredError(
    `"${step}" was already ${approved ? 'approved' : 'rejected'} by ${by} at ${showTime(at)}.${advice}`,
  )
}

export function requestCancel(journal: Journal, run: RunRecord): void {
  if (!isResumable(run) && run.status !== 'running')
    throw new UsageError(`${run.id} has already ended: it is ${run.status}.`)
  journal.post(run, journal.slots(run).cancel, { type: 'cancel' })
}

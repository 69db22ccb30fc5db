import type { Json } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import { describeRequest } from '@crystra/workflow/engine/describe'
import { isEvent } from '@crystra/workflow/engine/entries'
import type { Action, Outcome, Request } from '@crystra/workflow/engine/protocol'
import { Scheduler } from '@crystra/workflow/engine/scheduler/index'
import { secretNames } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import type { Journal } from '../store/index.ts'
import { journalOf } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import { specOf } from './guards/run-spec.ts'
import { Secrets, showSealed } from './guards/secrets.ts'

export interface StepDetail {
  /** `null` for a step that calls nothing. */
  input: string | null
  output: { title: string; text: string }[]
  attempts: { at: number; ms: number | null; error: string | null }[]
}

const SENT_CHARACTERS = 200_000

const asText = (value: Json): string =>
  shorten(typeof value === 'string' ? showSealed(value) : JSON.stringify(showSealed(value), null, 2), SENT_CHARACTERS)

function inputOf(request: Request): string {
  if (request.kind === 'tool') return `${request.tool} ${JSON.stringify(request.args, null, 2)}`
  if (request.kind === 'change') return `change ${request.path} ${JSON.stringify(request.edits, null, 2)}`
  const more = request.kind === 'run' ? { cwd: request.cwd, stdin: request.stdin, ...request.env } : {}
  const lines = Object.entries(more).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`))
  return [describeRequest(request), ...lines].join('\n\n')
}

function outputOf(value: Json, isCommand: boolean): StepDetail['output'] {
  const parts = isCommand ? Object.entries(value as Record<string, Json>) : [['', value] as const]
  return parts.flatMap(([title, part]) => (part === '' && isCommand ? [] : { title, text: asText(part) }))
}

function errorOf(outcome: Outcome): string | null {
  if (outcome.kind === 'done') return null
  return showSealed(
    outcome.kind === 'failed' ? outcome.message : outcome.kind === 'unapproved' ? outcome.reason : outcome.kind,
  )
}

/** The journal keeps only the head of a request, so the whole comes from replaying the run. */
function replayRequest(journal: Journal, run: RunRecord, step: string): string | undefined {
  const { bundle } = journal.manifest(run.digest)
  const names = secretNames(bundle)
  const secrets = Secrets.available(names, process.env)
  // Without them the replay could take another course than the run did.
  if (secrets.values.size < names.length) return undefined
  const scheduler = new Scheduler(specOf(run, bundle, secrets))
  let request: Request | undefined
  const watch = (actions: Action[]): void => {
    for (const action of actions) if (action.type === 'call' && action.step === step) request = action.request
  }
  watch(scheduler.advance())
  for (const batch of journal.log(run).history())
    for (const entry of secrets.unsealBatch(batch).entries) if (isEvent(entry)) watch(scheduler.advance(entry))
  return request && asText(secrets.mask(inputOf(request)))
}

/** Gives a step's whole input, its output and each of its tries. */
export function stepDetail(crystra: Crystra, run: RunRecord, step: string): StepDetail {
  const journal = journalOf(crystra)
  const isCommand = plannedStep(journal.manifest(run.digest).bundle, step)?.kind === 'run'
  const detail: StepDetail = { input: null, output: [], attempts: [] }
  for (const { at, entries } of journal.log(run).history()) {
    for (const entry of entries) {
      if (!('step' in entry) || entry.step !== step) continue
      const attempt = detail.attempts.at(-1)
      if (entry.type === 'start' || (entry.type === 'question' && entry.kind === 'gate')) {
        detail.input =
          entry.type === 'start'
            ? asText(entry.title)
            : [entry.prompt, entry.evidence ?? ''].map(asText).join('\n\n').trimEnd()
        detail.attempts.push({ at, ms: null, error: null })
      } else if (entry.type === 'result' && attempt?.ms === null) {
        Object.assign(attempt, { ms: at - attempt.at, error: errorOf(entry.outcome) })
        detail.output = entry.outcome.kind === 'done' ? outputOf(entry.outcome.value, isCommand) : []
      }
    }
  }
  return { ...detail, input: detail.input && (replayRequest(journal, run, step) ?? detail.input) }
}

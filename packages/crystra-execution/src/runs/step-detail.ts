import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import { describeRequest } from '@crystra/workflow/engine/describe'
import { isEvent } from '@crystra/workflow/engine/entries'
import type { Action, Request } from '@crystra/workflow/engine/protocol'
import { Scheduler } from '@crystra/workflow/engine/scheduler/index'
import { secretNames } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import type { Journal } from '../store/index.ts'
import { journalOf } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import { specOf } from './guards/run-spec.ts'
import { Secrets, showSealed } from './guards/secrets.ts'
import { type StepLog, stepLogs, textOf } from './logs/step-logs.ts'

export interface StepDetail {
  /** `null` for a step that calls nothing. */
  input: string | null
  /** What it gave, other than a command's output. */
  value: string | null
  /** The `if` that was false, for a step that it skipped. */
  condition: string | null
  exitCode: number | null
  attempts: { at: number; ms: number | null; error: string | null }[]
  /** One page of what a command printed in one try. Both count from 0. */
  printed: { text: string; streams: string[]; attempt: number; page: number; pages: number } | null
}

/** Which output is wanted. By default, that is the last page of the last try. */
export interface OutputPlace {
  attempt?: number | undefined
  page?: number | undefined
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

/** Cuts a text into pages, at a line's end where there is one. */
function pagesOf(text: string): string[] {
  const pages: string[] = []
  for (let start = 0; start < text.length;) {
    const most = text.slice(start, start + SENT_CHARACTERS)
    const page = most.slice(0, most.lastIndexOf('\n') + 1) || most.replace(/[\ud800-\udbff]$/, '') || most
    pages.push(page)
    start += page.length
  }
  return pages
}

function printedBy({ attempts }: StepLog, place: OutputPlace): StepDetail['printed'] {
  const attempt = Math.min(place.attempt ?? Infinity, attempts.length - 1)
  const output = attempts[attempt]?.output ?? []
  const streams = [...new Set(output.map(({ stream }) => stream))]
  const pages = pagesOf(textOf(output))
  const page = Math.max(0, Math.min(place.page ?? Infinity, pages.length - 1))
  return attempt < 0 ? null : { text: pages[page] ?? '', streams, attempt, page, pages: pages.length }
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

function recordedInput(journal: Journal, run: RunRecord, step: string): string | null {
  let input: string | null = null
  for (const { entries } of journal.outline(run)) {
    for (const entry of entries) {
      if (entry.type === 'start' && entry.step === step) input = asText(entry.title)
      else if (entry.type === 'question' && entry.step === step && entry.kind === 'gate')
        input = [entry.prompt, entry.evidence ?? ''].map(asText).join('\n\n').trimEnd()
    }
  }
  return input
}

/** The step's report has the rest of a gate's answer. */
const filledIn = ({ inputs }: JsonObject): Json | undefined =>
  isObject(inputs) && Object.keys(inputs).length > 0 ? inputs : undefined

/** Gives a step's whole input, what it printed or gave, and each of its tries. */
export function stepDetail(crystra: Crystra, run: RunRecord, step: string, place: OutputPlace = {}): StepDetail {
  const journal = journalOf(crystra)
  const [log] = stepLogs(crystra, run, (each) => each === step)
  const input = recordedInput(journal, run, step)
  const { result, value, isCommand } = log ?? {}
  const isGate = plannedStep(journal.manifest(run.digest).bundle, step)?.kind === 'gate'
  const output = result === undefined || isCommand ? value : result
  const given = isGate && isObject(output) && 'approved' in output ? filledIn(output) : output
  return {
    input: input && (replayRequest(journal, run, step) ?? input),
    value: given === undefined ? null : asText(given),
    condition: log?.condition ?? null,
    exitCode: isCommand && isObject(result) && typeof result.exitCode === 'number' ? result.exitCode : null,
    attempts: log?.attempts.map(({ at, ms, error }) => ({ at, ms, error })) ?? [],
    printed: log?.isCommand ? printedBy(log, place) : null,
  }
}

import type { Batch } from '@crystra/workflow/engine/entries'
import type { StepReport } from './report.ts'
import type { ShownStepStatus } from './shown-status.ts'

export interface TraceSpan {
  id: string
  name?: string
  depth: number
  /** Milliseconds from the run's first step. */
  start: number
  end: number
  status: ShownStepStatus
  attempts: number
  tokens: number
}

/** `each[17].judge` is in `each[17]`, which is in `each`. */
const parentOf = (id: string): string => id.replace(/(?:\[\d+\]|\.?[^.\]]+)$/, '')

/** What a group shows while it has no result of its own: the first of these that a step inside it has. */
const TELLING: ShownStepStatus[] = [
  'running',
  'in-doubt',
  'waiting',
  'interrupted',
  'failed',
  'not met',
  'cancelled',
  'rejected',
  'succeeded',
  'passed over',
  'skipped',
]
const OPEN: ShownStepStatus[] = ['running', 'waiting']

export function mostTelling<Status extends ShownStepStatus>(statuses: Status[]): Status | 'pending' {
  const present = new Set<ShownStepStatus>(statuses)
  return TELLING.find((status): status is Status => present.has(status)) ?? 'pending'
}

type TracedStep = Omit<StepReport, 'status'> & { status: ShownStepStatus }

/** The steps that have begun, each above those inside it. One that is still open reaches to `now`. */
export function traceOf(batches: Iterable<Batch>, steps: TracedStep[], now: number): TraceSpan[] {
  const times = new Map<string, { start: number; end: number }>()
  let origin: number | undefined
  for (const { at, entries } of batches) {
    origin ??= at
    for (const entry of entries) {
      if (!('step' in entry) || entry.type === 'timer' || entry.type === 'withdraw') continue
      for (let id = entry.step; id; id = parentOf(id))
        times.set(id, { start: times.get(id)?.start ?? at - origin, end: at - origin })
    }
  }
  const reports = new Map(steps.map((step) => [step.id, step]))
  const inside = Map.groupBy(times, ([id]) => parentOf(id))
  const spans: TraceSpan[] = []
  // A rejection that has an error fails whatever holds the gate.
  const effectOnGroup = ({ id, status }: TraceSpan): ShownStepStatus =>
    status === 'rejected' && reports.get(id)?.error ? 'failed' : status
  const addAll = (parent: string, depth: number): TraceSpan[] =>
    (inside.get(parent) ?? []).map(([id, time]) => {
      const { name, status, attempts = 0, inputTokens = 0, outputTokens = 0 } = reports.get(id) ?? {}
      const span: TraceSpan = {
        id,
        ...(name && { name }),
        depth,
        ...time,
        status: 'pending',
        attempts,
        tokens: inputTokens + outputTokens,
      }
      spans.push(span)
      const children = addAll(id, depth + 1)
      span.status = status ?? mostTelling(children.map(effectOnGroup))
      for (const child of children) span.tokens += child.tokens
      if (OPEN.includes(span.status)) span.end = Math.max(span.end, now - (origin ?? now))
      return span
    })
  addAll('', 0)
  return spans
}

/**
 * Gives one status for each step of the workflow's diagram, in which all the items of a loop are one step. Of the spans
 * that are the same `withoutRounds`, only the last counts, since each round of an `until` replaces the one before.
 */
export function statusesByStep(
  spans: TraceSpan[],
  withoutRounds: (id: string) => string = (id) => id,
): (readonly [step: string, status: ShownStepStatus])[] {
  // A loop's own span already sums up its items, but for those that failed and were passed over.
  const counts = ({ id, status }: TraceSpan): boolean =>
    !id.endsWith(']') || (status === 'passed over' && withoutRounds(id).endsWith(']'))
  const latest = new Map(spans.filter(counts).map((span) => [withoutRounds(span.id), span]))
  const byStep = Map.groupBy(latest.values(), ({ id }) => id.replace(/\[\d+\]/g, ''))
  return [...byStep].map(([step, own]) => {
    const statuses = own.map(({ status }) => status)
    const shown = mostTelling(statuses)
    return [step, shown === 'succeeded' && statuses.includes('passed over') ? 'passed over' : shown]
  })
}

// Reading back what the steps of a run printed and gave.
import { UsageError } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import { outputQuotedIn } from '@crystra/workflow/language/shell/failure'
import { suggest } from '@crystra/workflow/language/suggest'
import { journalOf } from '../../store/open.ts'
import { attemptId, type Printed } from '../../store/output.ts'
import type { RunRecord } from '../../store/runs.ts'
import type { Crystra } from '../crystra.ts'
import { showSealed } from '../guards/secrets.ts'
import type { StepReport } from '../reports/report.ts'
import { AttemptOutput, isCommand, settled } from '../output/attempt-output.ts'

export interface AttemptLog {
  at: number
  /** It is null while the try is under way, and when its end was never seen. */
  ms: number | null
  error: string | null
  output: Printed[]
}

export interface StepLog {
  report: StepReport
  isCommand: boolean
  attempts: AttemptLog[]
  /** What the last try returned, as later steps got it. */
  result?: Json
  /** What a `set` or `workflow` step gave. */
  value?: Json
  /** The `if` that was false, for a step that it skipped. */
  condition?: string
}

/** A step that began was skipped by a person, whatever its condition. */
export function conditionOfSkipped(bundle: Bundle, step: string, hasBegun: boolean): string | undefined {
  const condition = hasBegun ? undefined : plannedStep(bundle, step)?.file.if
  return condition === undefined ? undefined : String(condition)
}

export function unknownStep(run: RunRecord, step: string, known: StepReport[]): UsageError {
  const hint = suggest(
    step,
    known.map(({ id }) => id),
  )
  return new UsageError(`${run.id} has no step "${step}".${hint || ` "crystra status ${run.id}" lists its steps.`}`)
}

/** Gives the steps that `wants` accepts, in the order in which they began. */
export function stepLogs(crystra: Crystra, run: RunRecord, wants: (step: string) => boolean): StepLog[] {
  const journal = journalOf(crystra)
  const { bundle } = journal.manifest(run.digest)
  const files = journal.output(run)
  const logs = new Map<string, StepLog>()
  for (const report of crystra.report(run).steps) {
    if (wants(report.id))
      logs.set(report.id, { report, isCommand: isCommand(plannedStep(bundle, report.id)), attempts: [] })
  }
  const open = new Map<StepLog, { attempt: AttemptLog; id: string }>()
  const begun = new Set<StepLog>()
  function close(log: StepLog, end?: { at: number; outcome: Outcome }): void {
    const { attempt, id } = open.get(log) ?? {}
    open.delete(log)
    if (!attempt || id === undefined) return
    const result = end?.outcome.kind === 'done' ? end.outcome.value : undefined
    if (result !== undefined) log.result = showSealed(result)
    if (log.isCommand) attempt.output = settled(new AttemptOutput(files, id).finish(result))
    if (!end) return
    attempt.ms = end.outcome.kind === 'lost' ? null : end.at - attempt.at
    attempt.error = errorOf(end.outcome, attempt.output.length > 0)
  }

  for (const [number, { at, entries }] of journal.batchesFrom(run, 0)) {
    for (const [index, entry] of entries.entries()) {
      const log = 'step' in entry ? logs.get(entry.step) : undefined
      if (!log) continue
      if (entry.type === 'start' || (entry.type === 'question' && ['gate', 'inputs'].includes(entry.kind))) {
        close(log)
        delete log.result
        begun.add(log)
        const attempt: AttemptLog = { at, ms: null, error: null, output: [] }
        log.attempts.push(attempt)
        open.set(log, { attempt, id: attemptId(number, index) })
      } else if (entry.type === 'result') close(log, { at, outcome: entry.outcome })
      else if (entry.type === 'note') {
        log.value = entry.value
        if (entry.status !== 'pending') continue
        // A rewind has taken the step's outcome back.
        begun.delete(log)
        delete log.result
      }
    }
  }
  for (const log of logs.values()) {
    close(log)
    const { id, status } = log.report
    if (status === 'skipped') log.condition = conditionOfSkipped(bundle, id, begun.has(log))
  }
  return [...logs.values()]
}

/** A command's error quotes its last lines, which are all that is known where no output was kept. */
function errorOf(outcome: Outcome, hasOutput: boolean): string | null {
  if (outcome.kind === 'done') return null
  if (outcome.kind === 'unapproved') return showSealed(outcome.reason)
  if (outcome.kind === 'lost') return 'Its end was never seen.'
  if (outcome.kind === 'aborted') return 'It was stopped.'
  return showSealed(hasOutput ? outcome.message.replace(outputQuotedIn(outcome.message), '') : outcome.message)
}

export const textOf = (output: Printed[]): string => output.map(({ text }) => text).join('')

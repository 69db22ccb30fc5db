// How `logs` and `status --step` show one step.
import { isObject, type Json } from '@crystra/host-kit/json'
import { indent, trimNewlines } from '@crystra/host-kit/text'
import { describeCondition } from '../../runs/logs/follow.ts'
import { type StepLog, textOf } from '../../runs/logs/step-logs.ts'
import { showValue } from '../../runs/reports/show-value.ts'
import { isWorthALine, titleLine, stepLine } from './format.ts'
import type { Result } from './verb.ts'

/** The step's line, less the error that its last try shows in full. */
export function headingOf({ report, attempts }: StepLog): string {
  const line = stepLine(attempts.at(-1)?.error ? { ...report, error: undefined } : report)
  return report.status === 'running' || !report.title ? line : `${line}  ${titleLine(report.title)}`
}

/** What a step printed in each try and how that ended, then its value or its condition. */
export function bodyOf({ attempts, isCommand, result, value, condition }: StepLog, showsResult: boolean): string {
  const tries = attempts.flatMap(({ output, error }, index) => [
    attempts.length > 1 ? `── try ${index + 1} of ${attempts.length} ──` : '',
    trimNewlines(textOf(output)),
    error ?? '',
  ])
  const given = value === undefined && showsResult && !isCommand ? result : value
  return [
    ...tries,
    given === undefined ? '' : showValue(given) || JSON.stringify(given),
    condition === undefined ? '' : describeCondition(condition),
  ]
    .filter(Boolean)
    .join('\n')
}

export function describeAll(found: StepLog[], showsResults: boolean): string {
  const begun = found.filter(({ report }) => report.status !== 'pending' && isWorthALine(report))
  const sections = begun.map((log) => trimNewlines(`${headingOf(log)}\n${indent(bodyOf(log, showsResults), '    ')}`))
  return sections.join('\n') || 'No step has begun.'
}

/** A step in the document of `--json`. */
export function dataOf({ report: { id, status, error }, attempts, value, condition }: StepLog) {
  const tries = attempts.map((attempt) => ({ ...attempt, at: new Date(attempt.at).toISOString() }))
  return { id, status, error, value, condition, attempts: tries }
}

/** `status --step` gives what a step gave. For one that gave nothing, it gives what happened instead. */
export function statusOfStep(log: StepLog, inner: StepLog[]): Result {
  const given = log.result === undefined ? log.value : log.result
  if (given === undefined && inner.length > 0)
    return { data: { ...dataOf(log), steps: inner.map(dataOf) }, text: describeAll([log, ...inner], true) }
  if (given === undefined) return { data: dataOf(log), text: trimNewlines(`${headingOf(log)}\n${bodyOf(log, true)}`) }
  return { data: given, text: showValue(log.isCommand ? asShown(given, log) : given) || JSON.stringify(given) }
}

/** A command's result with each stream as people are shown it, where more may be hidden than in the value. */
function asShown(result: Json, { attempts }: StepLog): Json {
  const output = attempts.at(-1)?.output ?? []
  const printedOn = (name: string): string => trimNewlines(textOf(output.filter(({ stream }) => stream === name)))
  return isObject(result) ? { ...result, stdout: printedOn('stdout'), stderr: printedOn('stderr') } : result
}

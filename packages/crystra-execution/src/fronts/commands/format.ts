import { showTime } from '@crystra/host-kit/clock'
import { indent, plural } from '@crystra/host-kit/text'
import type { Answer } from '@crystra/workflow/engine/protocol'
import { formatDuration } from '@crystra/workflow/language/duration'
import { describePutBack } from '../../runs/atomic/describe.ts'
import { rereading, restsOn, retryFlags } from '../../runs/driver/resuming.ts'
import { NO_PROFILE } from '../../runs/driver/origin.ts'
import { type RunReport, type StepReport, type Wait, writesLeftUnknown } from '../../runs/reports/report.ts'
import { showValue } from '../../runs/reports/show-value.ts'
import {
  isUnnamedGuard,
  labelOfStep,
  shownStatusOfRun,
  shownStatusOfStep,
  type ShownStepStatus,
} from '../../runs/reports/shown-status.ts'

const MARKS: Record<ShownStepStatus, string> = {
  pending: '·',
  running: '▸',
  succeeded: '✓',
  failed: '✗',
  rejected: '✗',
  'not met': '!',
  'passed over': '-',
  skipped: '-',
  cancelled: '-',
  interrupted: '!',
  waiting: '?',
  'in-doubt': '?',
}

export function oneLine(text: string, width = 100): string {
  const flat = text.trim().replace(/\s+/g, ' ')
  return flat.length > width ? `${flat.slice(0, width - 1).toWellFormed()}…` : flat
}

/** A script's lines are kept apart, since joined by a space they would read as another command. */
export const titleLine = (title: string): string => oneLine(title.trim().replace(/\s*\n\s*/g, ' ↵ '))

/** A guard with no id or name of its own is worth a line only when it has stopped the run. */
export const isWorthALine = ({ id, name, status }: StepReport): boolean =>
  status === 'failed' || name !== undefined || !isUnnamedGuard(id)

export const describeAnswer = ({ approved, by, at }: Answer): string =>
  `${approved ? 'approved' : 'rejected'} by ${by} at ${showTime(at)}`

export function stepLine(step: StepReport): string {
  const { title, ms, error, modelCalls, attempts = 1, answer } = step
  const id = isUnnamedGuard(step.id) ? (step.name ?? step.id.replace(/[^.]+$/, 'check')) : labelOfStep(step)
  const status = shownStatusOfStep(step)
  if (status === 'running')
    return `${MARKS.running} ${id}  ${titleLine(title ?? '')}${attempts > 1 ? `  (try ${attempts})` : ''}`
  const facts = [
    status === 'succeeded' || status === 'failed' || (status === 'rejected' && answer) ? '' : status,
    ms === undefined ? '' : formatDuration(ms),
    modelCalls ? plural(modelCalls, 'model call') : '',
    answer ? describeAnswer(answer) : '',
    oneLine((status === 'rejected' && answer ? answer.comment : error) ?? ''),
  ]
  return [`${MARKS[status]} ${id}`, ...facts.filter(Boolean)].join('  ')
}

export function summaryLine(report: RunReport): string {
  const { id, workflow, modelCalls, tokens } = report
  const spent = modelCalls > 0 ? `, ${plural(tokens.input + tokens.output, 'token')}` : ''
  return `${workflow} ${shownStatusOfRun(report)} · ${plural(modelCalls, 'model call')}${spent} · ${id}`
}

/** Warns of each write that may have taken effect and is not in doubt, since nothing will ask about it. */
export function describeUnfinishedWrites(report: RunReport): string[] {
  return [
    ...report.repeatsOnResume.map(
      (step) => `Going on runs "${step}" again, unless you --skip it. Its first try may have taken effect.`,
    ),
    ...writesLeftUnknown(report).map(
      (step) => `Step "${step}" was cut short and may have taken effect. Check before you run it again.`,
    ),
  ]
}

/** Names a run in a command that goes on with it. In a terminal, one that began without DSH goes on the same way. */
function runArguments({ id, profile }: RunReport, program: string): string {
  return profile === NO_PROFILE && program === 'crystra' ? `${id} --no-host` : id
}

/** What a run gave, or why it gave nothing and what to do next. */
export function describeOutcome(report: RunReport, program: string): string {
  const { workflow, status, reply, outputs, error, why, waitingFor, resumable } = report
  const id = runArguments(report, program)
  if (status === 'succeeded') return reply ?? (showValue(outputs ?? {}) || `${workflow} succeeded.`)
  const warnings = describeUnfinishedWrites(report)
  const pointer = report.steps.some((step) => step.hasOutput && !step.miss)
    ? [`All the output: ${program} logs ${report.id}`]
    : []
  if (waitingFor && status !== 'interrupted') {
    const waits = waitingFor.map((wait) => describeWait(wait, report, program))
    return [...(error ? [error] : []), ...waits, ...pointer, ...warnings].join('\n\n')
  }
  return [
    why?.text ?? report.heldUpBy ?? `${workflow} is ${status}.`,
    ...pointer,
    ...(resumable ? [`To go on from there: ${program} resume ${id}`] : []),
    ...describeReadingAgain(report, program),
    ...warnings,
    ...describePutBack(report.putBack),
  ].join('\n')
}

function describeReadingAgain(report: RunReport, program: string): string[] {
  const { steps, lead } = rereading(report)
  const id = runArguments(report, program)
  if (steps.length === 0) return []
  return [`${restsOn(steps)} ${lead}: ${program} resume ${id} ${retryFlags(steps)}`]
}

/** The commands by which a person can end a wait. */
export function answersTo(wait: Wait, report: RunReport, program: string): string[] {
  const { waitingFor } = report
  const id = runArguments(report, program)
  if (wait.kind === 'lock') return [`${program} resume ${id}`]
  const { kind, step, inputs = {} } = wait
  const name = step.includes('[') ? `'${step}'` : step
  const which = (waitingFor?.length ?? 0) > 1 ? ` --step ${name}` : ''
  const fields = Object.keys(inputs)
    .map((key) => ` -i ${key}=…`)
    .join('')
  const choices =
    kind === 'doubt'
      ? [`resume ${id} --retry ${name}`, `resume ${id} --skip ${name}`]
      : [`approve ${id}${which}${fields}`, `reject ${id}${which}`]
  return choices.map((choice) => `${program} ${choice}`)
}

function describeWait(wait: Wait, report: RunReport, program: string): string {
  const answers = answersTo(wait, report, program).join('\n         or: ')
  if (wait.kind === 'lock') {
    const byItself =
      program === 'crystra'
        ? `Once the lock is free, this run goes on by itself in DSH web. If that is not running: ${answers}`
        : 'Once the lock is free, this run goes on by itself.'
    const next = report.goesOnByItself ? byItself : `Once that has ended: ${answers}`
    return `The lock "${wait.lock}" is held by ${wait.run}.\n${next}`
  }
  const { kind, step, prompt, evidence } = wait
  return [
    `Step "${step}" ${kind === 'doubt' ? 'is in doubt' : 'waits for you'}: ${prompt}`,
    ...(evidence === undefined ? [] : [indent(showValue(evidence))]),
    `Answer with: ${answers}`,
  ].join('\n')
}

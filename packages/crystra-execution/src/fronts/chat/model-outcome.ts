import type { JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { RunReport, StepReport } from '../../runs/reports/report.ts'
import { isUnnamedGuard, shownStatusOfStep } from '../../runs/reports/shown-status.ts'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'

const LISTED_STEPS = 40
const CUT_SHORT = new Set(['failed', 'cancelled', 'interrupted', 'in-doubt'])
const WAITS = 'It waits for the user. You cannot answer for them; tell them the run id.'
const QUEUED = 'It waits for a lock that another run holds. Tell the user the run id.'
const UNFINISHED = ' The run is not over, so do not start it again, and do not do its steps yourself.'
const IN_DOUBT =
  ' The steps under "mayBePartlyDone" may have taken effect, and only the user decides whether they run again: ' +
  'do not run the workflow again, and do not do those steps yourself.'
const DONE = 'The steps under "done" have taken effect: do not repeat them.'
const UNDONE =
  'The files under "putBack" are as they were before the run, so the changes to them are still to be made. ' +
  'All else that the steps under "done" did still stands, such as a commit, a push or a change to another file: do not repeat that.'
const PARTLY_DONE =
  ' The steps under "mayBePartlyDone" began and may have taken effect, in part or in full: check what they changed before you repeat any of it.'

/** What the model learns of a run. The steps' own output stays out of its context. */
export function outcomeForModel(report: RunReport, bundle: Bundle): JsonObject {
  const { id, workflow, status, outputs, reply } = report
  const head = { id, workflow, status }
  if (status === 'succeeded') {
    // An optional write that timed out does not fail its run.
    const cutShort = report.steps.filter((step) => step.wasCutShort)
    const warning = cutShort.length > 0 && { mayBePartlyDone: listSteps(cutShort), next: PARTLY_DONE.trim() }
    return { ...head, outputs, reply, ...warning }
  }
  if (report.declined)
    return {
      ...head,
      next: 'Nothing ran: the user said that these inputs are not what they meant. Handle their message yourself.',
    }

  const isRead = ({ id }: StepReport): boolean => plannedStep(bundle, id)?.effect === 'read'
  // Neither a guard nor a look that found nothing is work for the model to finish.
  const steps = report.steps.filter(
    (step) => !isUnnamedGuard(step.id) && !(step.miss === 'passed over' && isRead(step)),
  )
  const calls = steps.filter(({ title }) => title !== undefined)
  const done = calls.filter((step) => step.status === 'succeeded')
  const partlyDone = new Set(
    calls.filter((step) => CUT_SHORT.has(step.status) && step.miss !== 'not met' && !isRead(step)),
  )
  const progress = {
    done: listSteps(done),
    ...(partlyDone.size > 0 && { mayBePartlyDone: listSteps([...partlyDone]) }),
    notDone: listSteps(
      steps.filter((step) => !['succeeded', 'skipped'].includes(step.status) && !partlyDone.has(step)),
    ),
  }
  if (status === 'waiting')
    return { ...head, next: (report.waitingFor?.[0]?.kind === 'lock' ? QUEUED : WAITS) + UNFINISHED, ...progress }
  if (status === 'running') return { ...head, next: UNFINISHED.trim(), ...progress }
  if (status === 'in-doubt')
    return { ...head, ...(report.error && { error: report.error }), next: WAITS + IN_DOUBT, ...progress }
  const putBack = putBackForModel(report.putBack)
  const next = `${status === 'handed-back' ? "Finish the user's request yourself. " : ''}${putBack.putBack ? UNDONE : DONE}`
  const error = report.why?.text ?? null
  return { ...head, error, next: partlyDone.size > 0 ? next + PARTLY_DONE : next, ...putBack, ...progress }
}

/** The text that a model reads of a tool's value. */
export function renderForModel(value: JsonObject): string {
  return shorten(JSON.stringify(value), 12_000)
}

function putBackForModel(putBack: RunReport['putBack']): JsonObject {
  const { files = [], left = [], refs = [] } = putBack ?? {}
  const lists = { putBack: files, notPutBack: left.map(({ path, reason }) => `${path}: ${reason}`), refsChanged: refs }
  return Object.fromEntries(
    Object.entries(lists).flatMap(([key, lines]) => (lines.length > 0 ? [[key, clip(lines)]] : [])),
  )
}

function listSteps(steps: StepReport[]): string[] {
  return clip(
    steps.map((step) => `${step.id} (${shownStatusOfStep(step)})${step.title ? `: ${shorten(step.title, 160)}` : ''}`),
  )
}

function clip(lines: string[]): string[] {
  if (lines.length <= LISTED_STEPS) return lines
  const half = LISTED_STEPS / 2
  return [...lines.slice(0, half), `… and ${lines.length - LISTED_STEPS} more …`, ...lines.slice(-half)]
}

import type { JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { RunReport, StepReport } from '../service/report.ts'
import type { Bundle } from '../workflow/bundle.ts'
import { plannedStep } from '../workflow/planned-step.ts'

const LISTED_STEPS = 40
const CUT_SHORT = new Set(['failed', 'cancelled', 'interrupted', 'in-doubt'])
const PARTLY_DONE =
  ' The steps under "mayBePartlyDone" began and may have taken effect, in part or in full: check what they changed before you repeat any of it.'

/** What the model learns of a run. The steps' own output stays out of its context. */
export function outcomeForModel(report: RunReport, bundle: Bundle): JsonObject {
  const { id, workflow, status, outputs, reply } = report
  const head = { id, workflow, status }
  if (status === 'succeeded') return { ...head, outputs, reply }
  if (report.declined)
    return {
      ...head,
      next: 'Nothing ran: the user said that these inputs are not what they meant. Handle their message yourself.',
    }

  const guards = new Set(report.steps.filter((step) => isUnnamedGuard(step, bundle)))
  const steps = report.steps.filter((step) => !guards.has(step))
  const calls = steps.filter(({ title }) => title !== undefined)
  const done = calls.filter((step) => step.status === 'succeeded')
  const partlyDone = new Set(
    calls.filter((step) => CUT_SHORT.has(step.status) && plannedStep(bundle, step.id)?.effect !== 'read'),
  )
  const progress = {
    done: listSteps(done),
    ...(partlyDone.size > 0 && { mayBePartlyDone: listSteps([...partlyDone]) }),
    notDone: listSteps(
      steps.filter((step) => !['succeeded', 'skipped'].includes(step.status) && !partlyDone.has(step)),
    ),
  }
  if (status === 'waiting' || status === 'in-doubt') {
    return { ...head, next: 'It waits for the user. You cannot answer for them; tell them the run id.', ...progress }
  }
  const next = `${status === 'handed-back' ? "Finish the user's request yourself. " : ''}The steps under "done" have taken effect: do not repeat them.`
  const stopper = [...guards].find((guard) => report.error?.startsWith(`Step "${guard.id}" failed: `))
  const error = stopper?.error ?? report.error
  return { ...head, error, next: partlyDone.size > 0 ? next + PARTLY_DONE : next, ...progress }
}

/** It is no work to finish, and its made-up id tells the model nothing. */
function isUnnamedGuard({ id }: StepReport, bundle: Bundle): boolean {
  const step = plannedStep(bundle, id)
  return (step?.kind === 'fail' || step?.kind === 'require') && step.file.id === undefined
}

function listSteps(steps: StepReport[]): string[] {
  const lines = steps.map(({ id, status, title }) => `${id} (${status})${title ? `: ${shorten(title, 160)}` : ''}`)
  if (lines.length <= LISTED_STEPS) return lines
  const half = LISTED_STEPS / 2
  return [...lines.slice(0, half), `… and ${lines.length - LISTED_STEPS} more …`, ...lines.slice(-half)]
}

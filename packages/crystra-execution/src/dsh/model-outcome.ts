import type { JsonObject } from '../json.ts'
import type { RunReport, StepReport } from '../service/report.ts'
import { shorten } from '../text.ts'

const LISTED_STEPS = 40

/** What the model learns of a run. The steps' own output stays out of its context. */
export function outcomeForModel(report: RunReport): JsonObject {
  const { id, workflow, status, outputs, reply, error, steps } = report
  const head = { id, workflow, status }
  if (status === 'succeeded') return { ...head, outputs, reply }
  if (report.declined)
    return {
      ...head,
      next: 'Nothing ran: the user said that these inputs are not what they meant. Handle their message yourself.',
    }

  const calls = steps.filter(({ title }) => title !== undefined)
  const done = calls.filter((step) => step.status === 'succeeded')
  const progress = {
    done: listSteps(done),
    notDone: listSteps(steps.filter((step) => !['succeeded', 'skipped'].includes(step.status))),
  }
  if (status === 'waiting' || status === 'in-doubt') {
    return { ...head, next: 'It waits for the user. You cannot answer for them; tell them the run id.', ...progress }
  }
  const next = `${status === 'handed-back' ? "Finish the user's request yourself. " : ''}The steps under "done" have taken effect: do not repeat them.`
  return { ...head, error, next, ...progress }
}

function listSteps(steps: StepReport[]): string[] {
  const lines = steps.map(({ id, status, title }) => `${id} (${status})${title ? `: ${shorten(title, 160)}` : ''}`)
  if (lines.length <= LISTED_STEPS) return lines
  const half = LISTED_STEPS / 2
  return [...lines.slice(0, half), `… and ${lines.length - LISTED_STEPS} more …`, ...lines.slice(-half)]
}

import type { JsonObject } from '@crystra/host-kit/json'
import { redact, redactValue } from '@crystra/host-kit/redaction'
import type { Bundle } from '@crystra/workflow/language/bundle'
import type { CallToolResult } from '@modelcontextprotocol/server'
import type { RunReport } from '../../runs/reports/report.ts'
import { outcomeForModel, renderForModel } from '../chat/model-outcome.ts'
import { answersTo } from '../commands/format.ts'

/** What `crystra_run` gives a model in DSH, with the commands that go on with a run that waits, since no chat asks here. */
export function resultOf(report: RunReport, bundle: Bundle): CallToolResult {
  const userCanType = report.waitingFor?.flatMap((wait) => answersTo(wait, report, 'crystra')) ?? []
  const { id, workflow, status, ...rest } = outcomeForModel(report, bundle)
  // The runtime kit hides secrets from DSH's own model only, and this result goes to another.
  const outcome = { id, workflow, status, ...(userCanType.length > 0 && { userCanType }), ...redactValue(rest) }
  return {
    content: [{ type: 'text', text: renderForModel(outcome as JsonObject) }],
    structuredContent: outcome,
    isError: status !== 'succeeded' && status !== 'waiting',
  }
}

/** A call that gave no run. It is a result and not an error of the protocol, so that the model reads it. */
export const refusalOf = (text: string): CallToolResult => ({
  content: [{ type: 'text', text: redact(text) }],
  isError: true,
})

import { localNow } from '@crystra/host-kit/clock'
import type { JsonObject } from '@crystra/host-kit/json'
import { indent } from '@crystra/host-kit/text'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { previewSteps } from '@crystra/workflow/language/preview'
import { showValue } from '../../runs/reports/show-value.ts'
import type { Result } from './verb.ts'

export function dryRun(bundle: Bundle, inputs: JsonObject): Result {
  const { at: startedAt, timeZone } = localNow()
  const steps = previewSteps(workflowIn(bundle), { inputs, resources: bundle.resources, run: { startedAt, timeZone } })
  const blocks = steps.map(({ id, status, effect, resolved }) => {
    if (status === 'skipped') return `${id}  (skipped)`
    return `${id}${effect ? `  (${effect})` : ''}\n${indent(showValue(resolved))}`.trimEnd()
  })
  return {
    data: { workflow: bundle.main, dryRun: true, inputs, steps },
    text: blocks.join('\n'),
    remark: 'Dry run: nothing ran.',
  }
}

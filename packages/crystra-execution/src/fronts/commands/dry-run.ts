import { localNow } from '@crystra/host-kit/clock'
import type { JsonObject } from '@crystra/host-kit/json'
import { indent } from '@crystra/host-kit/text'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { previewSteps } from '@crystra/workflow/language/preview'
import { showValue } from '../../runs/reports/show-value.ts'
import { labelOfStep } from '../../runs/reports/shown-status.ts'
import { checkNeedsNoHost } from '../../runs/no-host/needs.ts'
import type { Options, Result } from './verb.ts'

export function dryRun(bundle: Bundle, inputs: JsonObject, { host }: Options): Result {
  if (host === false) checkNeedsNoHost(bundle)
  const { at: startedAt, timeZone } = localNow()
  const steps = previewSteps(workflowIn(bundle), { inputs, resources: bundle.resources, run: { startedAt, timeZone } })
  const blocks = steps.map(({ status, effect, resolved, ...step }) => {
    const label = labelOfStep(step)
    if (status === 'skipped') return `${label}  (skipped)`
    return `${label}${effect ? `  (${effect})` : ''}\n${indent(showValue(resolved))}`.trimEnd()
  })
  return {
    data: { workflow: bundle.main, dryRun: true, inputs, steps },
    text: blocks.join('\n'),
    remark: 'Dry run: nothing ran.',
  }
}

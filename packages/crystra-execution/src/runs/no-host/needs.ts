import { UsageError } from '@crystra/host-kit/errors'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { allSteps, type Step } from '@crystra/workflow/language/plan'
import { FILE_TOOLS, isFileTool } from '@crystra/workflow/steps/tool-names'

function needOf({ kind, file: { tool } }: Step): string | undefined {
  if (kind === 'agent') return 'asks a model'
  if (tool === undefined || isFileTool(tool)) return undefined
  return `calls the tool "${tool}"${tool === 'bash' ? ' (a "run" step would do)' : ''}`
}

/** Every step of a bundle, with the words that name it in a message. */
export function namedSteps({ main, workflows }: Bundle): { name: string; step: Step }[] {
  return Object.entries(workflows).flatMap(([workflow, file]) =>
    allSteps(file).map((step) => ({
      name: `Step "${step.id}"${workflow === main ? '' : ` of the workflow "${workflow}"`}`,
      step,
    })),
  )
}

/** Refuses a workflow that needs DSH for any step, even one that has an `if`, since a run must not stop halfway for that. */
export function checkNeedsNoHost(bundle: Bundle, advice = 'Run it without --no-host.'): void {
  const steps = namedSteps(bundle)
  const needs = steps.flatMap(({ name, step }) => {
    const need = needOf(step)
    return need ? `${name} ${need}, which needs DSH.` : []
  })
  if (needs.length > 0) throw new UsageError([...needs, `No step was run. ${advice}`].join('\n'))
  for (const { name, step } of steps) {
    const { tool = '', with: args = {} } = step.file
    const missing = isFileTool(tool) && FILE_TOOLS[tool].find((key) => !Object.hasOwn(args, key))
    if (missing) throw new UsageError(`${name}: the tool "${tool}" needs "${missing}" under "with".`)
  }
}

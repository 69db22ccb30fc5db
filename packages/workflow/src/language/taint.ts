import { allSteps, isToolCall } from './plan.ts'
import type { WorkflowFile } from './schema.ts'
import { referencesAt, sitesOf } from './sites.ts'

/**
 * Whether the text of these inputs can end up in a write. A tool that only reads checks the text against the world,
 * so what it returns does not count. A command or a model may echo it, so theirs does.
 */
export function reachesWrite(file: WorkflowFile, inputs: readonly string[]): boolean {
  const steps = allSteps(file).map((step) => ({ step, reads: referencesAt(sitesOf(step.file)) }))
  const carriers = new Set<string>()
  // An error repeats the arguments of any kind of step.
  const receivers = new Set<string>()
  for (let known = -1; known < carriers.size + receivers.size;) {
    known = carriers.size + receivers.size
    const loopCarries = steps.some(({ step }) => carriers.has(step.id) && (step.file.foreach ?? step.file.until))
    for (const { step, reads } of steps) {
      const carries = reads.some(({ root, fields: [name] }) => {
        if (root === 'inputs') return name === undefined || inputs.includes(name)
        if (root === 'errors') return receivers.has(name ?? '')
        return root === 'steps' ? carriers.has(name ?? '') : loopCarries && (root === 'item' || root === 'previous')
      })
      if (carries && (step.kind === 'workflow' || (isToolCall(step) && step.effect !== 'read'))) return true
      if (carries || step.children.some(({ id }) => receivers.has(id))) receivers.add(step.id)
      const echoes = step.kind === 'tool' ? step.file.tool === 'bash' : step.kind !== 'file'
      if ((carries && echoes) || step.children.some(({ id }) => carriers.has(id))) carriers.add(step.id)
    }
  }
  return false
}

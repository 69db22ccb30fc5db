// The engine knows only that a step failed. For a person it matters whether something went wrong, or a guard did its job.
import type { Fault } from '@crystra/workflow/engine/protocol'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'

/** A failure that the workflow's author foresaw. `not met` stops the run, and after `passed over` it goes on. */
export type Miss = 'not met' | 'passed over'

/** How a step's latest call ended. A file tool of the host gives a code for its fault. */
export type LastCall = { kind: 'done' } | ({ kind: 'failed'; code?: string } & Fault)

/** With these, the host's file tools say that a file is not as the workflow expects. */
const FOUND_OTHERWISE = /^FS_(?:NOT_FOUND|EDIT_NOT_FOUND|AMBIGUOUS_EDIT|NOT_REGULAR_FILE|NOT_DIRECTORY|NOT_TEXT)$/

/** A workflow with `fallback: agent` is made to stop wherever it finds something that it does not know. */
export const isMadeToHandBack = (bundle: Bundle): boolean => workflowIn(bundle).fallback === 'agent'

function isWithinOptional(bundle: Bundle, id: string): boolean {
  const path = id.split('.')
  return path.some((_, index) => plannedStep(bundle, path.slice(0, index + 1).join('.'))?.file.optional)
}

/** Says whether a step that failed only missed. `call` is absent when the step made none. */
export function missOf(
  bundle: Bundle,
  id: string,
  call: LastCall | undefined,
  holdsUnmetStep: boolean,
): Miss | undefined {
  const step = plannedStep(bundle, id)
  const fault = call?.kind === 'failed' ? call : undefined
  if (!step || fault?.uncertain || fault?.refused) return undefined
  if (step.kind === 'require' || step.kind === 'fail' || holdsUnmetStep) return 'not met'
  if (!fault?.fatal && isWithinOptional(bundle, id)) return 'passed over'
  // A change says for itself why it does not fit the file. With a code, it was the host that could not write.
  if (step.kind === 'change' && fault && !fault.code) return 'not met'
  if (!isMadeToHandBack(bundle)) return undefined

  // Without a call, an expression did not fit what was found. A group fails by itself only when its time is up.
  if (!call) return step.kind === 'steps' || step.kind === 'workflow' || step.kind === 'gate' ? undefined : 'not met'
  if (fault?.code) return FOUND_OTHERWISE.test(fault.code) ? 'not met' : undefined
  // A read says no through its "expect", or through a command's exit code.
  const isReadThatSaidNo = step.effect === 'read' && (!fault || step.kind === 'run')
  return isReadThatSaidNo || fault?.hadNoEffect ? 'not met' : undefined
}

import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import { editedText, editLosesBytes, plainText, writtenText } from '@crystra/workflow/language/change/file-tools'
import { decodeText } from '@crystra/workflow/language/change/file-value'
import { ValueError } from '@crystra/workflow/language/value-error'
import { inTurnFor } from '@crystra/workflow/steps/files'
import { bytesAt } from './host-files.ts'
import type { StepContext } from './step-context.ts'

/** Does a `write` or an `edit` tool step, and keeps the file's BOM and line ends. */
export function runFileTool(tool: 'write' | 'edit', args: JsonObject, step: StepContext): Promise<Outcome> {
  return inTurnFor(workspaceOf(step.parent.agent), String(args.file_path), () =>
    readAndCall(tool, args, step).catch((error): Outcome => {
      if (error instanceof ValueError) return { kind: 'failed', message: messageOf(error) }
      throw error
    }),
  )
}

function editFits(path: string, saved: string, args: JsonObject): boolean {
  try {
    editedText(path, saved, args)
    return true
  } catch {
    return false
  }
}

/** The host changes only a file that the session has read. A workflow names its file outright, so it reads first. */
async function readAndCall(tool: 'write' | 'edit', args: JsonObject, step: StepContext): Promise<Outcome> {
  const look = await step.call('read', { file_path: args.file_path ?? null, limit: 1 }, { isQuiet: true })
  if (look.kind === 'unapproved') return look
  const path = String(args.file_path)
  // A file that is too large to read here is left to the host's tool.
  const bytes = look.kind === 'done' ? await bytesAt(path, step).catch(() => undefined) : undefined
  const saved = bytes && decodeText(bytes)

  if (tool === 'edit' && saved !== undefined && editLosesBytes(saved)) {
    const { old_string: _old, new_string: _new, replace_all: _all, ...others } = args
    const content = editedText(path, saved, args)
    const written = await step.call('write', { ...others, content })
    if (written.kind !== 'done') return written
    const { path: shownPath = path } = written.value as JsonObject
    return { kind: 'done', value: { path: shownPath, before: plainText(saved), after: plainText(content) } }
  }

  const { content } = args
  const isWrite = tool === 'write' && typeof content === 'string'
  // An edit that does not fit is a miss, which the run's card explains. The chat should not also show it as a fault.
  const isQuiet =
    tool === 'edit' && (saved === undefined ? look.kind === 'failed' && !look.refused : !editFits(path, saved, args))
  const outcome = await step.call(tool, isWrite ? { ...args, content: writtenText(saved, content) } : args, { isQuiet })
  const isBlind = outcome.kind === 'failed' && outcome.code === 'FS_NOT_OBSERVED' && look.kind === 'failed'
  return isBlind
    ? { ...look, message: `The file must be read before it is changed, and that failed: ${look.message}` }
    : outcome
}

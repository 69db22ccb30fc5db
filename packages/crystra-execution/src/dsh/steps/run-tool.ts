import { completeRead, type ReadValue } from '@crystra/host-kit/dsh/whole-read'
import { messageOf } from '@crystra/host-kit/errors'
import { type JsonObject, mapStrings } from '@crystra/host-kit/json'
import type { Outcome, ToolRequest } from '@crystra/workflow/engine/protocol'
import { LIMITS } from '@crystra/workflow/language/limits'
import { suggest } from '@crystra/workflow/language/suggest'
import { UNDECODABLE } from '@crystra/workflow/language/undecodable'
import { boundedResult, UNDECODABLE_LINE } from '@crystra/workflow/steps/tool-result'
import { statOf } from './host-files.ts'
import { runBashTool } from './run-command.ts'
import { runFileTool } from './run-file-tool.ts'
import type { StepContext } from './step-context.ts'

/** Does a `tool` step through the host's tools. */
export async function runTool({ tool, args }: ToolRequest, step: StepContext): Promise<Outcome> {
  const { ctx, parent } = step
  if (!ctx.tools.get(tool, parent.agent)) {
    const known = ctx.tools.schemas(parent.agent).map(({ name }) => name)
    return { kind: 'failed', message: `This profile has no tool "${tool}".${suggest(tool, known)}`, refused: true }
  }
  if (tool === 'read') return readWhole(args, step)
  if (tool === 'write' || tool === 'edit') return runFileTool(tool, args, step)
  if (tool === 'bash' && !args.run_in_background) return runBashTool(args, step)
  const outcome = boundedResult(await step.call(tool, args))
  return tool === 'grep' ? markLines(outcome) : outcome
}

function markLines(outcome: Outcome): Outcome {
  if (outcome.kind !== 'done') return outcome
  return {
    ...outcome,
    value: mapStrings(outcome.value, (text) => (text === UNDECODABLE_LINE ? text + UNDECODABLE : text)),
  }
}

/** The host's read, which the rules judge, then whatever that left out of the lines that were asked for. */
async function readWhole({ limit, ...args }: JsonObject, step: StepContext): Promise<Outcome> {
  if (limit !== undefined && !(Number.isInteger(limit) && Number(limit) > 0)) {
    return { kind: 'failed', message: '"limit" must be a whole number above 0.' }
  }
  // A workflow may read a file only to learn whether it is there, and the chat should not show that as a fault.
  const outcome = await step.call('read', args, {
    isQuiet: (await statOf(String(args.file_path), step))?.type !== 'file',
  })
  if (outcome.kind !== 'done') return outcome
  const options = { limit: limit as number | undefined, maxBytes: LIMITS.outputBytes, signal: step.signal }
  return completeRead(step.parent.agent, outcome.value as ReadValue, options).then(
    (value) => ({ kind: 'done', value }),
    (error) => ({ kind: 'failed', message: messageOf(error) }),
  )
}

import { readFile, stat } from 'node:fs/promises'
import { newNestedCallId } from '@crystra/host-kit/call-ids'
import { callNested } from '@crystra/host-kit/dsh/nested-call'
import { completeRead, type ReadValue } from '@crystra/host-kit/dsh/whole-read'
import { isObject, type Json } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'

export type InnerCall = (
  name: string,
  args: Json,
  options?: { signal?: AbortSignal; isQuiet?: boolean },
) => Promise<ToolExecutionResult>

const MOST_BYTES = 16 * 2 ** 20

/** A program that wrote back a value which the host had cut would lose the rest. */
async function uncapped(agent: Agent, name: string, args: Json, value: Json, signal: AbortSignal): Promise<Json> {
  if (name === 'read')
    return completeRead(agent, value as ReadValue, { limit: Object(args).limit, maxBytes: MOST_BYTES, signal })
  const stdout = name === 'bash' && isObject(value) ? value.stdout : undefined
  if (!isObject(value) || !isObject(stdout) || !stdout.truncated) return value
  const path = String(stdout.spillPath)
  const isKept = stdout.spillPath && (await stat(path)).size <= MOST_BYTES
  return isKept ? { ...value, stdout: { text: await readFile(path, 'utf8'), truncated: false } } : value
}

/** Gives each script or template a way to call tools from inside its own call. */
export function innerCalls(ctx: Context): (parent: ToolExecution) => InnerCall {
  const running = new Map<string, Json>()
  // The host's panel shows the arguments of a top-level call only, and nobody should approve blind.
  ctx.on(
    'approval/request',
    (request, next) => {
      const args = running.get(request.callId ?? '')
      if (args !== undefined)
        Reflect.set(
          request,
          'reason',
          `${request.reason ?? ''} · ${request.toolName} ${shorten(JSON.stringify(args), 8000)}`,
        )
      return next()
    },
    { prepend: true },
  )
  return (parent) => {
    let count = 0
    return async (name, args, { signal = parent.signal, isQuiet } = {}) => {
      const callId = newNestedCallId()
      running.set(callId, args)
      const result = await callNested(ctx, parent, { id: callId, count: ++count, name, args, signal, isQuiet }).finally(
        () => running.delete(callId),
      )
      return result.isError || !parent.agent
        ? result
        : { ...result, value: await uncapped(parent.agent, name, args, result.value, signal) }
    }
  }
}

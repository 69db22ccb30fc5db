import { callNested } from '@crystra/host-kit/dsh/nested-call'
import type { Json } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'

export type InnerCall = (
  name: string,
  args: Json,
  options?: { signal?: AbortSignal; isQuiet?: boolean },
) => Promise<ToolExecutionResult>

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
    return (name, args, { signal = parent.signal, isQuiet } = {}) => {
      const callId = `${parent.callId}:${++count}`
      running.set(callId, args)
      return callNested(ctx, parent, { count, name, args, signal, isQuiet }).finally(() => running.delete(callId))
    }
  }
}

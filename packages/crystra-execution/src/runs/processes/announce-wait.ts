import type { Executor } from '@crystra/workflow/engine/ports'
import { describeWait } from './patience.ts'

/** Most commands end at once, and nothing need be said of them. */
const QUIET_MS = 700

/** Says which step's command is being waited for, when one that was asked to stop takes its time. */
export function announcingWaits(execute: Executor, announce: (text: string | undefined) => void): Executor {
  return async (call, context) => {
    const { step, request } = call
    if (request.kind !== 'run' && !(request.kind === 'tool' && request.tool === 'bash')) return execute(call, context)
    let timer: NodeJS.Timeout | undefined
    const onAbort = (): void => void (timer = setTimeout(() => announce(describeWait(step)), QUIET_MS))
    context.signal.addEventListener('abort', onAbort)
    try {
      return await execute(call, context)
    } finally {
      context.signal.removeEventListener('abort', onAbort)
      clearTimeout(timer)
      if (timer) announce(undefined)
    }
  }
}

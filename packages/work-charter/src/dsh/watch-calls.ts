import { hash } from 'node:crypto'
import { resolve } from 'node:path'
import { textOf } from '@crystra/host-kit/dsh/nested-call'
import { rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import { realPathOf } from '@crystra/host-kit/paths'
import type { Context } from '@deepseek-ai/cordis'
import type { Charters } from '../charters.ts'

const KEPT_CALLS = 200

/** Remembers the latest calls, so that evidence can be bound to what really happened, and stores each check's failure. */
export function watchCalls(ctx: Context, charters: Charters): void {
  ctx.on('tools/result', ({ agent, callId, name, arguments: args }, result) => {
    if (!agent || !charters.hasStore) return
    const { command, workdir, run_in_background: isDetached } = Object(args)
    const isShell = /^(?:bash|pwsh)$/.test(name)
    if (isDetached) return
    const { id } = rootOf(ctx, agent)
    const call = {
      callId,
      tool: name,
      // The same words in another folder are another command.
      command: isShell
        ? `${workdir && resolve(workspaceOf(agent), workdir) !== workspaceOf(agent) ? `cd ${workdir} && ` : ''}${String(command).trim()}`
        : undefined,
      succeeded: !result.isError && (!isShell || Object(result.value).exitCode === 0),
      sha256: hash('sha256', textOf(result.content)),
      endedAt: Date.now() + 1,
    }
    charters.calls.set(id, [...(charters.calls.get(id) ?? []).slice(1 - KEPT_CALLS), call])
    // A call that was denied or stopped has no exit code, and says nothing about the check.
    if (!isShell || Object(result.value).exitCode === undefined) return
    try {
      charters.noteRun({
        command: String(command),
        folder: realPathOf(resolve(workspaceOf(agent), workdir ?? '.')),
        succeeded: call.succeeded,
        sessionId: id,
        at: new Date().toISOString(),
      })
    } catch (error) {
      ctx.logger.warn(`work-charter: ${messageOf(error)}`)
    }
  })
  ctx.on('session/disposed', ({ id }) => void charters.calls.delete(id))
}

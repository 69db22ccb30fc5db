import { hash } from 'node:crypto'
import { resolve } from 'node:path'
import { textOf } from '@crystra/host-kit/dsh/nested-call'
import { rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import { realPathOf } from '@crystra/host-kit/paths'
import type { Context } from '@deepseek-ai/cordis'
import type { JobSnapshot } from '@deepseek-ai/dsh-jobs'
import type { Charters } from '../charters.ts'
import type { CommandRun } from '../failures.ts'

const KEPT_CALLS = 200
const SHELL_TOOL = /^(?:bash|pwsh)$/

/** The same words in another folder are another command. */
function commandIn(workspace: string, workdir: string | undefined, command: string): string {
  return workdir && resolve(workspace, workdir) !== workspace ? `cd ${workdir} && ${command}` : command
}

/** Remembers the latest calls, so that evidence can be bound to what really happened. */
export function watchCalls(ctx: Context, charters: Charters): void {
  ctx.on('tools/result', ({ agent, callId, name, arguments: args }, result) => {
    if (!agent || !charters.hasStore) return
    const { command, workdir, run_in_background: isDetached } = Object(args)
    const isShell = SHELL_TOOL.test(name)
    if (isDetached) return
    const { id } = rootOf(ctx, agent)
    const call = {
      callId,
      tool: name,
      command: isShell ? commandIn(workspaceOf(agent), workdir, String(command).trim()) : undefined,
      succeeded: !result.isError && (!isShell || Object(result.value).exitCode === 0),
      sha256: hash('sha256', textOf(result.content)),
      endedAt: Date.now() + 1,
    }
    charters.calls.set(id, [...(charters.calls.get(id) ?? []).slice(1 - KEPT_CALLS), call])
  })
  ctx.on('session/disposed', ({ id }) => void charters.calls.delete(id))
}

/** Tells the charters how each command ended, in any session and in the background too. */
export function watchCommands(ctx: Context, charters: Charters): void {
  const inBackground = new Map<string, Omit<CommandRun, 'succeeded' | 'at'>>()
  function note(run: Omit<CommandRun, 'at'>): void {
    try {
      charters.noteRun({ ...run, at: new Date().toISOString() })
    } catch (error) {
      ctx.logger.warn(`work-charter: ${messageOf(error)}`)
    }
  }

  function settle({ id, status, detail, finishedAt }: JobSnapshot): void {
    const run = inBackground.get(id)
    if (finishedAt !== undefined) inBackground.delete(id)
    if (run && status === 'completed') note({ ...run, succeeded: detail === 'exit code: 0' })
  }

  ctx.on('tools/result', ({ agent, name, arguments: args }, { value }) => {
    if (!agent || !SHELL_TOOL.test(name) || !charters.hasStore) return
    const { command, workdir = '.' } = Object(args)
    const { exitCode, jobId } = Object(value)
    const folder = realPathOf(resolve(workspaceOf(agent), String(workdir)))
    const run = { command: String(command), folder, sessionId: rootOf(ctx, agent).id }
    // A call that was denied or stopped has no exit code, and says nothing about a check.
    if (exitCode !== undefined) note({ ...run, succeeded: exitCode === 0 })
    const job = jobId && ctx.get('jobs')?.get(jobId, agent)
    if (!job) return
    inBackground.set(jobId, run)
    // A short job may have ended before its call did.
    settle(job)
  })
  ctx.inject(['jobs'], ({ jobs }) => void jobs.onJobDone(settle))
}

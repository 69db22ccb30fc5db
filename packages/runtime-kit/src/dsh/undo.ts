import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { Command } from '@crystra/host-kit/dsh/commands'
import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { isSubagent, rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import { realPathOf } from '@crystra/host-kit/paths'
import { requirePerson } from '@crystra/host-kit/person'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Kit } from '../kit.ts'
import type { Objection } from '../sandbox/verdict.ts'
import { takeNews } from '../store/undo-turns.ts'
import type { OpenTurn, Recording } from '../undo/record.ts'
import type { Call } from '../undo/targets.ts'
import { isFullAccess } from './sandbox-policy.ts'

/** Tools that change no file themselves. Some run for long, and what changes meanwhile is not their doing. */
const FILELESS =
  /^(?:subagent\w*|workflow|ralph|todo_write|skill|ask_user_question|exit_plan_mode|\w+_goal|job_kill|workstream_\w+|work_charter_\w+)$/
/** DSH gives its plugins five seconds to close. A call that has not ended by then is finished by the next process. */
const CLOSING_MS = 3000

export interface Undo {
  command: Command
  /** Asks for a deletion of which no copy can be kept. */
  objectionsTo: (exec: ToolExecution) => Promise<Objection[]>
  /** Resolves when the running calls have been recorded, so that the store can be closed. */
  settle(): Promise<void>
}

/** Tells the model of each undo, in a message before its next step. */
function tellModel(ctx: Context, kit: Kit): void {
  function newsFor(agent: Agent): string {
    try {
      return takeNews(kit.store, agent.id).join('\n\n')
    } catch {
      // The audit reports a store that cannot be used.
      return ''
    }
  }

  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next()
    const text = decision.kind === 'enter' && !isSubagent(agent) && newsFor(agent)
    if (!text || decision.kind !== 'enter') return decision
    const source = { kind: 'plugin', plugin: 'runtime-kit', form: 'notice', summary: 'Undo changed files' } as const
    const message = createUserMessage({ content: [{ type: 'text', text }], source })
    return { ...decision, messages: [message, ...decision.messages] }
  })
}

/** Records each call that the rules have allowed, and gives the command that takes a turn back. */
export function keepSnapshots(ctx: Context, kit: Kit): Undo {
  const turns = new WeakMap<object, OpenTurn>()
  /** The calls that are running or being recorded, each with its session. */
  const busy = new Map<Promise<unknown>, string>()
  /** By job, the background commands whose record is still open. */
  const jobs = new Map<string, { session: string; recording: Recording }>()
  /** The records of background commands that are being finished. Later calls and undos wait for them. */
  let closingJobs: Promise<unknown> = Promise.resolve()
  let undoing: Promise<unknown> | undefined

  function turnOf(agent: Agent): OpenTurn {
    const root = rootOf(ctx, agent)
    const turn = turns.get(root.session) ?? {
      id: randomUUID(),
      session: root.id,
      workspace: workspaceOf(root),
      began: Date.now(),
      touched: new Set(),
    }
    turns.set(root.session, turn)
    return turn
  }

  function callOf(exec: ToolExecution, agent: Agent): Call | undefined {
    const { backupEnabled, deletionProtection } = kit.config.sandbox
    if (!(backupEnabled || deletionProtection) || FILELESS.test(exec.name) || effectIn(ctx, exec) !== 'write')
      return undefined
    return { name: exec.name, args: Object(exec.arguments), cwd: realPathOf(workspaceOf(agent)) }
  }

  function closeJobs(isMeant: (id: string, session: string) => boolean, note?: string): Promise<unknown> {
    for (const [id, { session, recording }] of jobs) {
      if (!isMeant(id, session)) continue
      jobs.delete(id)
      closingJobs = closingJobs.then(() => recording.finish(note))
    }
    return closingJobs
  }
  const closeJobsOf = (meant?: string): Promise<unknown> =>
    closeJobs((_id, session) => (meant ?? session) === session, 'what it went on to do in the background')

  ctx.inject(['jobs'], (inner) => {
    inner.effect(() => inner.jobs.onJobDone((job) => void closeJobs((id) => id === job.id)))
  })

  ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/end')
      for (const job of jobs.values()) if (job.session === session.id) job.recording.stopWatching()
    if (type !== 'turn/start') return
    turns.delete(session)
    void closeJobsOf(session.id)
  })

  ctx.on('tools/execute', (exec, next) => {
    const call = exec.agent && callOf(exec, exec.agent)
    if (!exec.agent || !call) return next()
    const turn = turnOf(exec.agent)
    const work = (async () => {
      await Promise.allSettled([closingJobs, undoing])
      const recording = await (await import('../undo/record.ts')).startRecording(kit, turn, call)
      let job: unknown
      try {
        const result = await next()
        job = call.args.run_in_background && !result.isError && isObject(result.value) && result.value.jobId
        return result
      } finally {
        if (recording && (job || recording.hasBackground))
          jobs.set(job && !recording.hasBackground ? String(job) : randomUUID(), { session: turn.session, recording })
        else await recording?.finish()
      }
    })()
    busy.set(work, turn.session)
    return work.finally(() => busy.delete(work))
  })
  tellModel(ctx, kit)

  return {
    command: {
      name: 'runtime_kit_undo',
      description: 'Undo the last turn that changed files',
      hint: '[--list | --redo] [--keep-edits] [--keep-copies] [--force] [--all] [--workspace]',
      run({ agent, input }) {
        requirePerson('undo a turn')
        if (undoing || [...busy.values()].includes(agent.id))
          throw new UsageError('Files are being changed. Wait for that to end, or stop the turn.')
        // What a turn that is still open does next is undone separately.
        turns.delete(agent.session)
        const work = closeJobsOf(input.includes('--workspace') ? undefined : agent.id)
          .then(() => import('../undo/command.ts'))
          .then(({ undo }) => undo(kit, input, agent.id, workspaceOf(agent)))
        undoing = work
        return work.finally(() => (undoing = undefined))
      },
    },

    async objectionsTo(exec) {
      const { agent, name } = exec
      if (!agent || name !== 'bash' || !kit.config.sandbox.deletionProtection) return []
      const call = callOf(exec, agent)
      // With full access, the person has chosen not to be asked.
      if (!call || isFullAccess(ctx, agent.session)) return []
      const { unkeptDeletion } = await import('../undo/unkept.ts')
      // A store that cannot be used is reported when the call is recorded.
      const reason = await unkeptDeletion(kit, turnOf(agent), call).catch(() => undefined)
      return reason ? [{ action: 'ask', reason }] : []
    },

    async settle() {
      const ended = Promise.allSettled([...busy.keys(), undoing]).then(() => closeJobsOf())
      await Promise.race([ended, setTimeout(CLOSING_MS, undefined, { ref: false })])
    },
  }
}

import { randomUUID } from 'node:crypto'
import type { Command } from '@crystra/host-kit/dsh/commands'
import { requirePerson } from '@crystra/host-kit/person'
import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { isSubagent, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Kit } from '../kit.ts'
import type { OpenTurn } from '../undo/record.ts'

/** The host's tools that change no file themselves. */
const FILELESS = /^(?:subagent\w*|workflow|ralph|todo_write|skill|ask_user_question|exit_plan_mode|\w+_goal|job_kill)$/

/** Snapshots around each call that the rules have allowed, and the command that restores them. */
export function keepSnapshots(ctx: Context, kit: Kit): Command[] {
  const turns = new WeakMap<object, OpenTurn>()
  const running = new Set<{ session: string }>()
  let isUndoing = false

  function rootOf(agent: Agent): Agent {
    const { parentSession } = agent.session.header
    const parent = isSubagent(agent) && parentSession && ctx.get('agents')?.get(parentSession)
    return parent ? rootOf(parent) : agent
  }

  function turnOf(root: Agent): OpenTurn {
    const turn = turns.get(root.session) ?? {
      id: randomUUID(),
      session: root.id,
      workspace: workspaceOf(root),
      touched: new Set(),
    }
    turns.set(root.session, turn)
    return turn
  }

  ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/start') turns.delete(session)
  })

  ctx.on('tools/execute', async (exec, next) => {
    const { agent, name } = exec
    const { backupEnabled, deletionProtection } = kit.config.sandbox
    if (!agent || !(backupEnabled || deletionProtection) || FILELESS.test(name) || effectIn(ctx, exec) !== 'write')
      return next()
    const turn = turnOf(rootOf(agent))
    const mark = { session: turn.session }
    running.add(mark)
    try {
      const { recordCall } = await import('../undo/record.ts')
      return await recordCall(kit, turn, { name, args: Object(exec.arguments), cwd: workspaceOf(agent) }, next)
    } finally {
      running.delete(mark)
    }
  })

  return [
    {
      name: 'runtime_kit_undo',
      description: 'Undo the last turn that changed files',
      hint: '[--list | --redo] [--keep-edits] [--keep-copies] [--force] [--workspace]',
      async run({ agent, input }) {
        requirePerson('undo a turn')
        if (isUndoing || [...running].some(({ session }) => session === agent.id))
          throw new UsageError('Files are being changed. Wait for that to end, or stop the turn.')
        isUndoing = true
        // What a turn that is still open does next is undone separately.
        turns.delete(agent.session)
        try {
          return await (await import('../undo/command.ts')).undo(kit, input, agent.id, workspaceOf(agent))
        } finally {
          isUndoing = false
        }
      },
    },
  ]
}

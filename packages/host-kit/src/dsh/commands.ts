import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../errors.ts'
import { type Claim, type Script, ScriptedTurns, type TurnReply } from './scripted-turns.ts'

export interface Invocation {
  agent: Agent
  /** All that follows the command's name. */
  input: string
  signal: AbortSignal
}

/** A slash command. It gives a text, which its plugin's browser half shows, or a script when it needs a turn. */
export interface Command {
  name: string
  description: string
  hint?: string
  run(invocation: Invocation): Promise<string | Script> | string | Script
}

const replying = (reply: TurnReply): Script => ({ reply: () => reply })

/** Serves the commands in the web's chat and, since headless DSH has none, as its message. Other messages go to `claim`. */
export function serveCommands(ctx: Context, commands: Command[], claim?: Claim): ScriptedTurns {
  const turns = new ScriptedTurns(ctx, async (agent, text) => {
    const [, name, input = ''] = /^\/(\S+)\s*([^]*)$/.exec(text.trim()) ?? []
    const command = commands.find((candidate) => candidate.name === name)
    if (!command) return claim?.(agent, text)
    try {
      const result = await command.run({ agent, input, signal: new AbortController().signal })
      return typeof result === 'string' ? replying({ text: result }) : result
    } catch (error) {
      return replying({ error: messageOf(error) })
    }
  })

  ctx.inject(['commands'], (inner) => {
    for (const { name, description, hint, run } of commands) {
      inner.commands.register({
        name,
        description,
        ...(hint && { input: { hint } }),
        async handler({ agent, rawInput, signal }) {
          const line = `/${name} ${rawInput.trim()}`.trim()
          try {
            const result = await run({ agent, input: rawInput.trim(), signal })
            if (typeof result === 'string') return { kind: 'success', text: result }
            turns.begin(agent, line, result)
            return { kind: 'success', text: 'Running.' }
          } catch (error) {
            return { kind: 'error', text: messageOf(error) }
          }
        },
      })
    }
  })
  return turns
}

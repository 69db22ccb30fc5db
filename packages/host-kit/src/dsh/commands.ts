import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../errors.ts'
import { fence, shorten } from '../text.ts'
import { type Claim, type Script, ScriptedTurns, type TurnReply } from './scripted-turns.ts'
import { hasTurns } from './sessions.ts'

export interface Invocation {
  agent: Agent
  /** All that follows the command's name. */
  input: string
  signal: AbortSignal
}

/** A slash command. It gives a text, or a script when it needs a turn to call tools in. */
export interface Command {
  name: string
  description: string
  hint?: string
  /** A browser half shows its result, in a fresh session too. */
  hasView?: boolean
  run(invocation: Invocation): Promise<string | Script> | string | Script
}

const SHOWN_CHARACTERS = 8000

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
    for (const { name, description, hint, hasView, run } of commands) {
      inner.commands.register({
        name,
        description,
        ...(hint && { input: { hint } }),
        async handler({ agent, rawInput, signal }) {
          const line = `/${name} ${rawInput.trim()}`.trim()
          const answer = (kind: 'success' | 'error', text: string): { kind: typeof kind; text: string } => {
            // By itself, the host shows no command's result until its session has had a turn.
            if (!hasView && !hasTurns(agent))
              turns.begin(agent, line, replying({ text: fence(shorten(text, SHOWN_CHARACTERS)) }))
            return { kind, text }
          }
          try {
            const result = await run({ agent, input: rawInput.trim(), signal })
            if (typeof result === 'string') return answer('success', result)
            turns.begin(agent, line, result)
            return { kind: 'success', text: 'Running.' }
          } catch (error) {
            return answer('error', messageOf(error))
          }
        },
      })
    }
  })
  return turns
}

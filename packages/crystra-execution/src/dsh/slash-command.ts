import { confirm } from '@crystra/host-kit/dsh/questions'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { splitWords } from '@crystra/host-kit/split-words'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import type { Front } from '../fronts/commands/front.ts'
import type { Crystra } from '../runs/crystra.ts'
import { askModel } from './ask-model.ts'
import { examine } from './examine.ts'
import { JobTurn } from './job-turn.ts'

interface Chat {
  ctx: Context
  crystra: Crystra
  turns: ScriptedTurns
  profile: string
}

export function registerSlashCommand(chat: Chat): void {
  chat.ctx.inject(['commands'], (ctx) => {
    ctx.commands.register({
      name: 'crystra',
      description: 'Run and manage workflows, with no model call',
      input: { hint: 'run NAME | list | adopt NAME | runs | help' },
      handler: (invocation) => handle(chat, invocation),
    })
  })
}

async function handle(
  { ctx, crystra, turns, profile }: Chat,
  { agent, rawInput, signal }: CommandInvocation,
): Promise<CommandResult> {
  const words = splitWords(rawInput)
  if (!words) return { kind: 'error', text: 'A quote is never closed.' }
  const summary = `/crystra ${rawInput.trim()}`
  const catalog = crystra.catalog(workspaceOf(agent))
  const output: string[] = []
  const messages: string[] = []
  const front: Front = {
    program: '/crystra',
    crystra,
    catalog,
    cwd: catalog.workspace,
    isAgent: false,
    print: (text) => output.push(text),
    tell: (text) => messages.push(text),
    confirm: (question, detail) => confirm(ctx, agent, question, detail, signal),
    examineHost(wanted = profile) {
      if (wanted !== profile) throw new UsageError('To check another profile, use "crystra" in a terminal.')
      return examine(ctx, agent)
    },
    askModel(request, wanted = profile) {
      if (wanted !== profile) throw new UsageError('To ask the model of another profile, use "crystra" in a terminal.')
      return askModel(ctx, request, signal)
    },
    async perform(job, target) {
      if (target.workspace !== catalog.workspace || (target.profile ?? profile) !== profile) {
        throw new UsageError(
          `That needs the profile "${target.profile}" in ${target.workspace}. Use "crystra" in a terminal.`,
        )
      }
      const turn = new JobTurn(job, target.bundle.main)
      turns.begin(agent, summary, turn)
      // The turn shows the run. Only a caller that wants the JSON waits for it here.
      if (target.needsReport) return turn.result
      output.push(`Running ${target.bundle.main}.`)
      return undefined
    },
  }
  const { dispatch } = await import('../fronts/commands/index.ts')
  const code = await dispatch(words, front)
  const text = (output.length > 0 && words.includes('--json') ? output : [...output, ...messages]).join('\n')
  return { kind: code === 1 || code === 2 ? 'error' : 'success', text }
}

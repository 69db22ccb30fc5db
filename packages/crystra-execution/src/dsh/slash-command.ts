import { confirm } from '@crystra/host-kit/dsh/questions'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { runSlashCommand } from '../fronts/chat/slash-command.ts'
import type { Crystra } from '../runs/crystra.ts'
import { allowHosts } from './allow-hosts.ts'
import { askModel } from './ask-model.ts'
import { examine } from './examine.ts'
import { JobTurn } from './job-turn.ts'

interface Services {
  ctx: Context
  crystra: Crystra
  turns: ScriptedTurns
  profile: string
}

export function registerSlashCommand(services: Services): void {
  services.ctx.inject(['commands'], (ctx) => {
    ctx.commands.register({
      name: 'crystra',
      description: 'Run and manage workflows, with no model call',
      input: { hint: 'run NAME | list | adopt NAME | runs | help' },
      handler: (invocation) => handle(services, invocation),
    })
  })
}

function handle(
  { ctx, crystra, turns, profile }: Services,
  { agent, rawInput, signal }: CommandInvocation,
): Promise<CommandResult> {
  return runSlashCommand(rawInput, {
    crystra,
    profile,
    workspace: workspaceOf(agent),
    signal,
    isBusy: () => agent.status !== 'idle',
    confirm: (question, detail) => confirm(ctx, agent, question, detail, signal),
    examineHost: () => examine(ctx, agent),
    allowHosts: (hosts) => allowHosts(ctx, hosts),
    askModel: (request) => askModel(ctx, request, signal),
    beginTurn(summary, job, workflow) {
      const turn = new JobTurn(job, workflow)
      turns.begin(agent, summary, turn)
      return turn.result
    },
  })
}

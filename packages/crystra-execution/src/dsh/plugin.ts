import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../errors.ts'
import { dshHome } from '../home.ts'
import { Crystra } from '../service/crystra.ts'
import './host-types.ts'
import { Hosting } from './hosting.ts'
import { registerModelTool } from './model-tool.ts'
import { Order, TOOL_NAME } from './orders.ts'
import { ScriptedTurns } from './scripted-turns.ts'
import { isPlanning, isSubagent, workspaceOf } from './sessions.ts'
import { registerSlashCommand } from './slash-command.ts'
import { serveTerminal } from './terminal-host.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    crystra: Crystra
  }
}

export const name = 'crystra-execution'
export const inject = ['tools']

export function apply(ctx: Context): void {
  const crystra = new Crystra(dshHome())
  const hosting = new Hosting(ctx, crystra)

  async function claim(agent: Agent, message: string): Promise<Order | undefined> {
    if (isSubagent(agent)) return undefined
    try {
      const job = await crystra.match(crystra.catalog(workspaceOf(agent)), message)
      const mayRun = job && !isPlanning(agent) && ctx.tools.get(TOOL_NAME, agent)
      return mayRun ? new Order(job, job.manifest.bundle.main) : undefined
    } catch (error) {
      // A store that cannot be read must not take the chat down with it.
      ctx.logger.warn(`crystra: ${messageOf(error)}`)
      return undefined
    }
  }

  const turns = new ScriptedTurns(ctx, claim)
  ctx.provide('crystra', crystra)
  registerModelTool(ctx, crystra, hosting, turns)
  registerSlashCommand({ ctx, crystra, turns, profile: hosting.profile })
  serveTerminal(ctx, hosting, turns)
  ctx.effect(() => async () => {
    await hosting.stop()
    crystra.close()
  })
}

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** The session that began the run which this agent is carrying on. */
    'crystra/acting-for/1'(agent: Agent): string | undefined
  }
}

export const actingFor = (ctx: Context, agent: Agent): string | undefined => ctx.bail('crystra/acting-for/1', agent)

import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, type AgentHandle, installModelSelection } from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-title'
import type {} from '@deepseek-ai/dsh-workspace'
import type { ScriptedTurns } from './scripted-turns.ts'
import { hasTurns } from './sessions.ts'

export const newSessionId = (): SessionId => `session-${randomUUID()}` as SessionId

/** A session as the profile's own front would make it, with the default preset and model. */
export async function createAgentHandle(ctx: Context, cwd: string, sessionId = newSessionId()): Promise<AgentHandle> {
  await ctx.get('loader')?.await()
  const agents = ctx.get('agents')
  const selection = ctx.get('agentDefaultModel')?.currentSelection()
  if (!agents || !selection) throw new Error('This profile has no agents.')
  const presets = ctx.get('agentPresets')
  return agents.create({
    sessionId,
    meta: { cwd, ...(presets && { agentPreset: presets.defaultId }) },
    agentOptions: { provider: selection.provider, model: selection.model },
    async setup(agentContext) {
      installModelSelection(agentContext, { current: selection, assembled: undefined })
      await presets?.mount(agentContext)
    },
  })
}

/** A session for a person to use: titled, listed under its workspace, and outliving the plugin that made it. */
export async function openSession(ctx: Context, cwd: string, title: string): Promise<Agent> {
  const { agent } = await createAgentHandle(ctx.root, cwd)
  ctx.get('sessionTitle')?.rename(agent.session, title)
  await (await ctx.get('workspaceRegistry')?.resolveByPath(cwd))?.attachSession(agent.id)
  return agent
}

/** DSH hides a session that has had no turn, and hands it out again as a new one. This gives it a title and a turn. */
export function keepSession(ctx: Context, turns: ScriptedTurns, agent: Agent, title: string, text: string): void {
  if (hasTurns(agent)) return
  const titles = ctx.get('sessionTitle')
  if (!titles?.get(agent.session)) titles?.rename(agent.session, title)
  turns.begin(agent, title, { reply: () => ({ text }) })
}

import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'

/** The name of the profile that this DSH has booted. */
export const profileOf = (ctx: Context): string => basename(fileURLToPath(ctx.root.baseUrl ?? import.meta.url))

export function workspaceOf(agent: Agent): string {
  return agent.session.header.cwd ?? process.cwd()
}

/** A subagent's prompt is marked as a user's message, but a model wrote it. */
export function isSubagent(agent: Agent): boolean {
  return agent.session.header.origin === 'subagent'
}

export function isPlanning(agent: Agent): boolean {
  const events = eventsOf(agent.session) as readonly { type: string; data: unknown }[]
  return (
    (events.findLast(({ type }) => type === 'plan/mode')?.data as { active?: boolean } | undefined)?.active === true
  )
}

export function hasTurns(agent: Agent): boolean {
  return eventsOf(agent.session).some(({ type }) => type === 'turn/start')
}

/** The one place that reads a live session's log, since later hosts rename it. */
export function eventsOf(session: Session): readonly SessionEvent[] {
  return session.events
}

/** The agent that a person talks to: this one, or the one that started this subagent. */
export function rootOf(ctx: Context, agent: Agent): Agent {
  const { parentSession } = agent.session.header
  const parent = isSubagent(agent) && parentSession ? ctx.get('agents')?.get(parentSession) : undefined
  return parent ? rootOf(ctx, parent) : agent
}

import type { Agent } from '@deepseek-ai/dsh-agent'

export function workspaceOf(agent: Agent): string {
  return agent.session.header.cwd ?? process.cwd()
}

/** A subagent's prompt is marked as a user's message, but a model wrote it. */
export function isSubagent(agent: Agent): boolean {
  return agent.session.header.origin === 'subagent'
}

export function isPlanning(agent: Agent): boolean {
  const events = agent.session.events as readonly { type: string; data: unknown }[]
  return (
    (events.findLast(({ type }) => type === 'plan/mode')?.data as { active?: boolean } | undefined)?.active === true
  )
}

export function hasTurns(agent: Agent): boolean {
  return agent.session.events.some(({ type }) => type === 'turn/start')
}

import { actingFor } from '@crystra/host-kit/dsh/acting-for'
import { rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Charter } from '../charter.ts'
import type { Charters } from '../charters.ts'
import { ensure } from '../errors.ts'

/** The charters in force for an agent, and the session whose role it has: its root's, or that of the run that it resumes. */
export async function governing(
  ctx: Context,
  charters: Charters,
  agent: Agent,
): Promise<{ sessionId: string; inForce: Charter[] }> {
  const root = rootOf(ctx, agent)
  const isHere = (workspace: string): boolean => isInside(realPathOf(workspaceOf(agent)), workspace)
  // A background subagent may outlive the agent that started it.
  const own = root.session.header.origin === 'subagent' ? (root.session.header.parentSession ?? root.id) : root.id
  for (const sessionId of new Set([actingFor(ctx, root) ?? own, own])) {
    const inForce = await charters.listFor(sessionId, ['active', 'paused'], isHere)
    if (inForce.length > 0) return { sessionId, inForce }
  }
  // A fork has its original's charter, and no role in it.
  for (let id = root.session.header.parentSession; id; id = ctx.get('sessions')?.get(id)?.header.parentSession) {
    const inForce = await charters.listFor(id, ['active', 'paused'], isHere)
    if (inForce.length > 0) return { sessionId: own, inForce }
  }
  return { sessionId: own, inForce: [] }
}

/** The charter that is named, or else the session's own: the one in force, the latest draft or the last closed. */
export async function chooseCharter(
  charters: Charters,
  sessionId: string,
  named: string | undefined,
): Promise<string | undefined> {
  if (named) return named
  const inForce = await charters.listFor(sessionId, ['active', 'paused'])
  ensure(inForce.length < 2, `Name the charter: ${inForce.map(({ charterId }) => charterId).join(', ')}.`)
  return (inForce[0] ?? (await charters.listFor(sessionId, ['draft', 'closed']))[0])?.charterId
}

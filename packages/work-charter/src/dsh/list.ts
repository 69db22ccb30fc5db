import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { realPathOf } from '@crystra/host-kit/paths'
import { table } from '@crystra/host-kit/text'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Charters } from '../charters.ts'

/** The workspace's open charters, by which a new session finds one to take over. */
export function listHere(charters: Charters, agent: Agent): string {
  const workspace = realPathOf(workspaceOf(agent))
  const rows = charters
    .list(['draft', 'active', 'paused'])
    .filter((charter) => charter.workspace === workspace)
    .map(({ charterId, level, state, contract }) => [
      charterId,
      level,
      state,
      contract.outcome.slice(0, 100).toWellFormed(),
    ])
  return rows.length > 0 ? `Open charters in this workspace:\n${table(rows)}` : 'This workspace has no open charter.'
}

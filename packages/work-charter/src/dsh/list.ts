import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { realPathOf } from '@crystra/host-kit/paths'
import { previewOf } from '@crystra/host-kit/text'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Charters } from '../charters.ts'
import { titleOf } from '../wording.ts'

/** The workspace's open charters, by which a new session finds one to take over. */
export async function listHere(charters: Charters, agent: Agent): Promise<string> {
  const workspace = realPathOf(workspaceOf(agent))
  const rows = charters
    .list(['draft', 'active', 'paused'])
    .filter((charter) => charter.workspace === workspace)
    .map(async (charter) => {
      const outcome = previewOf(charter.contract.outcome, 100)
      return `${titleOf(charter, await charters.stallOf(charter))}\n- ${outcome}`
    })
  return rows.length > 0
    ? ['Open charters in this workspace:', ...(await Promise.all(rows))].join('\n')
    : 'This workspace has no open charter.'
}

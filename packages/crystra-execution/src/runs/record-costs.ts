import type { Cost } from '../store/costs.ts'
import { journalOf } from '../store/open.ts'
import type { Crystra } from './crystra.ts'

export type { Cost }

/** Adds to what the model's turn spent on calling this run. */
export function recordCallCost(crystra: Crystra, run: string, cost: Cost): void {
  journalOf(crystra).costs.addToCall(run, cost)
}

/** Keeps what a draft for these turns cost, whether or not a workflow came of it. */
export function recordDraftCost(crystra: Crystra, workspace: string, turns: { id: string }[], cost: Cost): void {
  const turnIds = turns.map(({ id }) => id)
  if (cost.requests > 0) journalOf(crystra).costs.addDrafting(workspace, turnIds, cost)
}

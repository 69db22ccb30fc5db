import { removeAbandonedCopies } from '@crystra/crystallizer/trial/scratch'
import { pruneSnapshots } from '@crystra/snapshots'
import { journalIfAny } from '../store/open.ts'
import { hasEnded, type RunRecord } from '../store/runs.ts'
import { removeTraces } from './atomic/places.ts'
import type { Crystra } from './crystra.ts'
import { listRuns, statusOfRun } from './history.ts'

export interface PruneOptions {
  /** Every workspace is pruned when none is given. */
  workspace: string | undefined
  /** What ended after this time, in milliseconds since the epoch, is kept. */
  before: number
  /** Only counts what would be deleted. */
  dryRun?: boolean
}

/** Deletes old runs that have ended, old offers, and what is kept of old turns. It gives the runs' ids and the number of turns. */
export async function pruneHistory(
  crystra: Crystra,
  options: PruneOptions,
): Promise<{ runs: string[]; turns: number }> {
  const { workspace, before, dryRun } = options
  const old = listRuns(crystra, workspace).filter(
    (run) => run.updatedAt <= before && hasEnded(statusOfRun(crystra, run)),
  )
  const runs = dryRun ? old.map(({ id }) => id) : deleteRuns(crystra, old)
  if (!dryRun) {
    removeAbandonedCopies(crystra.folder)
    journalIfAny(crystra)?.countedTurns.prune(workspace, before)
    journalIfAny(crystra)?.offers.prune(workspace, before)
  }
  return { runs, turns: await pruneSnapshots(crystra.snapshotsFolder, options) }
}

/** A run that was resumed since it was listed is kept, so fewer may be deleted than were given. */
function deleteRuns(crystra: Crystra, runs: RunRecord[]): string[] {
  const journal = journalIfAny(crystra)
  const deleted = journal?.runs.remove(runs) ?? []
  if (deleted.length > 0) journal?.compact()
  for (const run of runs.filter(({ id }) => deleted.includes(id))) {
    removeTraces(crystra.folder, run)
    journal?.output(run).remove()
  }
  return deleted
}

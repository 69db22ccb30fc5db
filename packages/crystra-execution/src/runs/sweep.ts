// What the daily sweep does to this plugin's stores. docs/reference/retention.md states these rules.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { removeAbandonedCopies } from '@crystra/crystallizer/trial/scratch'
import { sweepCompileCache } from '@crystra/host-kit/retention/compiled'
import type { Retention } from '@crystra/host-kit/retention/calendar'
import { removeOldEntries } from '@crystra/host-kit/retention/old-files'
import { inSlices, type Part, type Sweep } from '@crystra/host-kit/retention/sweep'
import { isNoteOfUse, storedWorkspaces, workspacesWithOnlyTotals } from '../store/folders.ts'
import type { Journal } from '../store/index.ts'
import { journalIfAny } from '../store/open.ts'
import { addUpOldDays, addUpPrunedRuns, addUpWorkspaces } from '../store/run-totals.ts'
import type { Crystra } from './crystra.ts'
import { pruneRuns, pruneTurns } from './prune.ts'

export interface Retentions {
  runRetentionDays: Retention
  turnRetentionDays: Retention
}

/** So many pruned runs are still known by their ids. Their rows take about 2.5 MB. */
const PRUNED_RUNS_KEPT = 10_000

export function partsOfSweep(crystra: Crystra, retentions: Retentions, { before }: Sweep): Part[] {
  const inJournal = (work: (journal: Journal) => unknown) => () => {
    const journal = journalIfAny(crystra)
    return journal && work(journal)
  }
  return [
    () => pruneRuns(crystra, { workspace: undefined, before: before(retentions.runRetentionDays), sparesTasks: true }),
    inJournal(addUpOldRuns),
    () => removeAbandonedCopies(crystra.folder),
    inJournal((journal) => removeLeftovers(journal, before(1))),
    () => sweepCompileCache(join(crystra.folder, 'compiled'), before),
    inJournal(({ store }) => store.shrink()),
    // Packing a large store of snapshots takes longest, so it is last, in case this process is killed.
    () => pruneTurns(crystra, { workspace: undefined, before: before(retentions.turnRetentionDays) }),
  ]
}

async function addUpOldRuns({ store }: Journal): Promise<void> {
  await inSlices(() => addUpPrunedRuns(store, PRUNED_RUNS_KEPT))
  addUpOldDays(store)
  // A job that runs in a new temporary folder each time would otherwise leave a row for each.
  const gone = workspacesWithOnlyTotals(store).filter((workspace) => !existsSync(workspace))
  addUpWorkspaces(store, gone)
}

/** An owner's file is made a moment before it is locked, and a folder's note before its first run, so new ones stay. */
async function removeLeftovers({ folder, store, owners, queueKeepers }: Journal, before: number): Promise<void> {
  await removeOldEntries(join(folder, 'owners'), before, (id) => owners.isAlive(id))
  await removeOldEntries(join(folder, 'queue-keepers'), before, (id) => queueKeepers.isAlive(id))
  await removeOldEntries(join(folder, 'sweeps'), before, (name) => !name.endsWith('.tmp'))
  const workspaces = new Set(storedWorkspaces(store))
  await removeOldEntries(join(folder, 'folders'), before, (note) => isNoteOfUse(folder, note, workspaces))
}

// What happens to a workspace's runs, adoptions and tasks when its folder is renamed, moved or deleted.
import { existsSync } from 'node:fs'
import { UsageError } from '@crystra/host-kit/errors'
import { realPathOf } from '@crystra/host-kit/paths'
import { quoteWord } from '@crystra/host-kit/text'
import { moveSnapshots } from '@crystra/snapshots'
import { suggest } from '@crystra/workflow/language/suggest'
import { moveRecords, notedPathOf, notePath, storedWorkspaces } from '../store/folders.ts'
import { type Holder, journalIfAny } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import { snapshotsFolderIn } from './atomic/places.ts'

/** The workspaces that have records and no folder. */
export function goneWorkspaces(crystra: Holder): string[] {
  const journal = journalIfAny(crystra)
  return journal ? storedWorkspaces(journal.store).filter((workspace) => !existsSync(workspace)) : []
}

function move(crystra: Holder, from: string, to: string): void {
  const journal = journalIfAny(crystra)
  // The note changes last, so a crash in between only makes the next look do the rest.
  moveSnapshots(snapshotsFolderIn(crystra.folder), from, to)
  if (journal) moveRecords(journal.store, from, to)
  notePath(crystra.folder, to)
}

/** Brings a folder's records along, if the file system shows that it is a known folder under a new name. */
export function followRename(crystra: Holder, workspace: string): void {
  try {
    const before = notedPathOf(crystra.folder, workspace)
    if (before !== undefined && before !== workspace && isVacated(before, workspace)) move(crystra, before, workspace)
  } catch {
    // A sandboxed command cannot write the home, and a damaged store is named by what needs it. The next look tries again.
  }
}

/** A path that now holds another folder may have records of its own, so nothing is taken from it. */
const isVacated = (path: string, newPath: string): boolean => !existsSync(path) || realPathOf(path) === newPath

/** Does the same on a person's word, for a folder that was copied, cloned again or moved to another disk. */
export function relocateWorkspace(crystra: Holder, from: string, to: string): void {
  if (from === to) throw new UsageError(`${from} is this workspace. Give the path that it had before.`)
  if (!isVacated(from, to)) throw new UsageError(`${from} still exists, so its runs and adoptions stay with it.`)
  const journal = journalIfAny(crystra)
  if (!journal || !(storedWorkspaces(journal.store).includes(from) || journal.countedTurns.hasBegun(from)))
    throw new UsageError(`Nothing is stored for ${from}.${suggest(from, goneWorkspaces(crystra))}`)
  move(crystra, from, to)
}

export const howToRelocate = (workspace: string): string =>
  `If it was moved, run this in its new place: crystra relocate ${quoteWord(workspace)}`

/** Refuses to go on with a run whose steps have nowhere to run. */
export function requireWorkspace({ id, workspace }: RunRecord): void {
  if (existsSync(workspace)) return
  throw new UsageError(
    `The folder of ${id}, ${workspace}, is gone. ${howToRelocate(workspace)}\nOtherwise end the run: crystra cancel ${id}`,
  )
}

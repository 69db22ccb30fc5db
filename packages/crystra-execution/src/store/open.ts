// The only way to the journal. The fronts may not import this folder, so they cannot reach it except through a use case.
import { existsSync } from 'node:fs'
import { Journal, storePath } from './index.ts'

/** Whoever holds a connection to the store in a folder. In the product, that is the `Crystra` service. */
export interface Holder {
  readonly folder: string
}

const opened = new WeakMap<Holder, Journal>()

/** Opens the store, and creates it the first time. */
export function journalOf(holder: Holder): Journal {
  const journal = opened.get(holder) ?? new Journal(holder.folder)
  opened.set(holder, journal)
  return journal
}

/** Opens the store only if it exists, so that a caller that only reads leaves no store behind. */
export function journalIfAny(holder: Holder): Journal | undefined {
  return opened.has(holder) || existsSync(storePath(holder.folder)) ? journalOf(holder) : undefined
}

export function closeJournal(holder: Holder): void {
  opened.get(holder)?.close()
  opened.delete(holder)
}

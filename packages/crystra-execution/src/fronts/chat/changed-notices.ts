import { hasChanged } from '../../runs/adoption.ts'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { ChangedWorkflow, Crystra } from '../../runs/crystra.ts'

/** The name is the adoption's, so the line holds nothing of the edited file. */
export const changedLine = (name: string): string =>
  `crystra: Your message matched the workflow ${name}, which has changed since it was adopted. To let it answer again: crystra adopt ${name}`

/**
 * Which sessions were told that a message matched a workflow that has changed. It is kept in memory and apart from the
 * session's log, since the model reads that log.
 */
export class ChangedNotices {
  /** Rises when a page would show something else. */
  revision = 0
  private readonly crystra: Crystra
  private readonly told = new Set<string>()
  /** The names of the workflows whose notices each session still shows. */
  private readonly shown = new Map<string, Set<string>>()

  constructor(crystra: Crystra) {
    this.crystra = crystra
  }

  /** It returns false, and shows nothing, if the session was told of this version before. */
  add(session: string, { name, digest }: ChangedWorkflow): boolean {
    const key = JSON.stringify([session, name, digest])
    if (this.told.has(key)) return false
    this.told.add(key)
    this.shown.set(session, (this.shown.get(session) ?? new Set<string>()).add(name))
    this.revision++
    return true
  }

  close(session: string, name: string): void {
    if (this.shown.get(session)?.delete(name)) this.revision++
  }

  /** Closes the notices that are no longer true, as after an adoption in a terminal, and names the workflows of the others. */
  current(session: string, catalog: Catalog): string[] {
    const names = this.shown.get(session) ?? []
    for (const name of names) if (!hasChanged(this.crystra, catalog, name)) this.close(session, name)
    return [...names]
  }
}

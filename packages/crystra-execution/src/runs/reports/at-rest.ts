import { StoreError } from '@crystra/host-kit/errors'
import type { Journal } from '../../store/index.ts'
import type { RunRecord } from '../../store/runs.ts'

type Finder<Found> = (journal: Journal, run: RunRecord) => Found

/**
 * Remembers what `find` says of a run at rest, which changes only together with its `updatedAt`. Studio asks many times
 * a second. One damaged run must not hide the others from a list, so it gives `ifDamaged`.
 */
export function rememberAtRest<Found>(find: Finder<Found>, ifDamaged: Found): Finder<Found> {
  const known = new WeakMap<Journal, Map<string, { updatedAt: number; found: Found }>>()
  return (journal, run) => {
    const byRun = known.get(journal) ?? new Map<string, { updatedAt: number; found: Found }>()
    known.set(journal, byRun)
    const earlier = byRun.get(run.id)
    if (earlier?.updatedAt === run.updatedAt) return earlier.found
    let found = ifDamaged
    try {
      found = find(journal, run)
    } catch (error) {
      if (!(error instanceof StoreError)) throw error
    }
    byRun.set(run.id, { updatedAt: run.updatedAt, found })
    return found
  }
}

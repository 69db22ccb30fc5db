import type { Store } from '@crystra/host-kit/store'
import { anchorOf, headOf } from '../store/audit-chain.ts'
import { AMOUNTS } from './metrics.ts'
import { type Filter, latestIdsIn, type Stretch, type Total, totalsIn } from '../store/audit-queries.ts'

const STRETCH_ROWS = 10_000
const SLICE_MS = 50

/** Reads each row once, newest first, a slice of time at a go. Rows never change, so an update costs only the new ones. */
abstract class Sweep {
  protected readonly store: Store
  protected readonly filter: Filter
  private readonly unread: Stretch[] = []
  private head: number

  constructor(store: Store, filter: Filter) {
    this.store = store
    this.filter = filter
    this.head = anchorOf(store).id
  }

  /** Reads for one slice of time, and returns how many rows are left to read. */
  advance(): number {
    const { unread } = this
    const { id } = headOf(this.store)
    if (id > this.head) unread.push({ after: this.head, through: id })
    this.head = id
    const deadline = performance.now() + SLICE_MS
    for (let next = unread.at(-1); next && performance.now() < deadline; next = unread.at(-1)) {
      const after = Math.max(next.after, next.through - STRETCH_ROWS)
      this.read({ after, through: next.through })
      next.through = after
      if (this.canStopAt(after)) unread.length = 0
      else if (after === next.after) unread.pop()
    }
    return unread.reduce((left, { after, through }) => left + through - after, 0)
  }

  protected abstract read(stretch: Stretch): void
  protected abstract canStopAt(id: number): boolean
}

/** The newest rows that match. */
export class Search extends Sweep {
  ids: number[] = []
  private readonly limit: number

  constructor(store: Store, filter: Filter, limit: number) {
    super(store, filter)
    this.limit = limit
  }

  protected read(stretch: Stretch): void {
    const found = latestIdsIn(this.store, stretch, this.filter, this.limit)
    this.ids = [...found, ...this.ids].toSorted((a, b) => b - a).slice(0, this.limit)
  }

  protected canStopAt(id: number): boolean {
    return (this.ids[this.limit - 1] ?? 0) > id
  }
}

/** The totals of the rows that match. */
export class Tally extends Sweep {
  readonly byKind = new Map<number, Total>()

  protected read(stretch: Stretch): void {
    for (const total of totalsIn(this.store, stretch, this.filter)) {
      for (const key of AMOUNTS) total[key] += this.byKind.get(total.kind)?.[key] ?? 0
      this.byKind.set(total.kind, total)
    }
  }

  protected canStopAt(): boolean {
    return false
  }
}

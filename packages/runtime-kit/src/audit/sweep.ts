import type { Store } from '@crystra/host-kit/store'
import { anchorOf, headOf } from './chain.ts'
import { AMOUNTS } from './metrics.ts'
import { conditionOf, type Filter, type Total } from './query.ts'

const STRETCH_ROWS = 10_000
const SLICE_MS = 50
const IN_STRETCH = 'id > @after AND id <= @through'

interface Stretch {
  after: number
  through: number
}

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

  /** Gives how many rows are left to read. */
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
    const { store, filter, limit } = this
    const found = store.all<{ id: number }>(
      `SELECT id FROM audit NOT INDEXED WHERE ${IN_STRETCH} AND ${conditionOf(filter)} ORDER BY id DESC LIMIT @limit`,
      { ...filter, ...stretch, limit },
    )
    this.ids = [...found.map(({ id }) => id), ...this.ids].toSorted((a, b) => b - a).slice(0, limit)
  }

  protected canStopAt(id: number): boolean {
    return (this.ids[this.limit - 1] ?? 0) > id
  }
}

/** The totals of the rows that match. */
export class Tally extends Sweep {
  readonly byKind = new Map<number, Total>()

  protected read(stretch: Stretch): void {
    const totals = this.store.all<Total & { kind: number }>(
      `SELECT * FROM (
         SELECT kind, count(*) AS count, sum(ms) AS ms, sum(bytes) AS bytes, sum(shownBytes) AS shownBytes, sum(tokens) AS tokens
         FROM audit NOT INDEXED WHERE ${IN_STRETCH} AND ${conditionOf(this.filter)} GROUP BY kind
       ) JOIN kinds USING (kind)`,
      { ...this.filter, ...stretch },
    )
    for (const total of totals) {
      for (const key of AMOUNTS) total[key] += this.byKind.get(total.kind)?.[key] ?? 0
      this.byKind.set(total.kind, total)
    }
  }

  protected canStopAt(): boolean {
    return false
  }
}

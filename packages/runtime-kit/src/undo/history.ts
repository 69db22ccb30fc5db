import { randomUUID } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Store } from '@crystra/host-kit/store'
import {
  addStep,
  bytesOfAllTurns,
  bytesOfTurn,
  deleteTurns,
  hasTurn,
  latestTurns,
  markUndone,
  stepsOfTurn,
  type StoredTurn,
  type Turn,
  turnsBeyond,
} from '../store/undo-turns.ts'
import type { Step } from './change.ts'
import { realOf, statOf } from './disk.ts'

const DAY_MS = 86_400_000

/** The turns that can be undone: rows in the store, and a folder of copies for each call. */
export class History {
  readonly root: string
  private readonly store: Store

  constructor(store: Store, home: string) {
    this.store = store
    this.root = join(realOf(home), 'crystra', 'snapshots')
  }

  newFolder({ id }: Turn): string {
    return join(this.root, `${id}.${randomUUID()}`)
  }

  bytesOf({ id }: Turn): number {
    return bytesOfTurn(this.store, id)
  }

  add(turn: Turn, step: Step): Promise<void> {
    return addStep(this.store, turn, step)
  }

  /** The newest come first. */
  turns(by: 'session' | 'workspace', value: string): StoredTurn[] {
    return latestTurns(this.store, by, value)
  }

  steps({ id }: Turn): Step[] {
    return stepsOfTurn<Step>(this.store, id)
  }

  mark(id: string, isUndone: boolean): void {
    markUndone(this.store, id, isUndone)
  }

  /** Forgets the oldest turns, but never `spared`, until the rest fit in `limit` bytes. */
  async trim(limit: number, spared: Turn): Promise<void> {
    if (bytesOfAllTurns(this.store) <= limit) return
    await this.forget(turnsBeyond(this.store, limit).filter((id) => id !== spared.id))
  }

  /** Also removes what a crash left: folders that belong to no turn, and are too old to belong to a running call. */
  async forget(ids: string[]): Promise<void> {
    deleteTurns(this.store, ids)
    for (const name of await readdir(this.root).catch(() => [])) {
      const [id = ''] = name.split('.')
      const folder = join(this.root, name)
      if (hasTurn(this.store, id)) continue
      if (ids.includes(id) || (statOf(folder)?.mtimeMs ?? 0) < Date.now() - DAY_MS)
        await rm(folder, { recursive: true, force: true })
    }
  }
}

import { randomUUID } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Store } from '@crystra/host-kit/store'
import type { Step } from './change.ts'
import { realOf, statOf } from './disk.ts'

export interface Turn {
  /** Also the start of the names of its folders of copies. */
  id: string
  session: string
  workspace: string
  /** For an undo, the turn that it took back. */
  undoes?: string | null
}

export interface StoredTurn extends Turn {
  at: number
  isUndone: number
  changes: number
}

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
    return this.store.get<{ bytes: number }>('SELECT bytes FROM undo_turns WHERE id = ?', id)?.bytes ?? 0
  }

  add({ id, session, workspace, undoes = null }: Turn, step: Step): Promise<void> {
    const json = JSON.stringify(step)
    return this.store.commit(() => {
      this.store.run(
        `INSERT INTO undo_turns VALUES (?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (id)
         DO UPDATE SET at = excluded.at, bytes = bytes + excluded.bytes, changes = changes + excluded.changes`,
        id,
        session,
        workspace,
        undoes,
        Date.now(),
        step.bytes + json.length,
        step.changes.length,
      )
      this.store.run('INSERT INTO undo_steps (turn, step) VALUES (?, ?)', id, json)
    })
  }

  /** The newest first. */
  turns(by: 'session' | 'workspace', value: string): StoredTurn[] {
    return this.store.all(`SELECT * FROM undo_turns WHERE ${by} = ? ORDER BY at DESC, rowid DESC`, value)
  }

  steps({ id }: Turn): Step[] {
    return this.store
      .all<{ step: string }>('SELECT step FROM undo_steps WHERE turn = ? ORDER BY id', id)
      .map(({ step }) => this.store.parse<Step>(step, 'a snapshot'))
  }

  mark(id: string, isUndone: boolean): void {
    this.store.run('UPDATE undo_turns SET isUndone = ? WHERE id = ?', Number(isUndone), id)
  }

  /** Forgets the oldest turns, but never this one, until the rest fit. */
  async trim(limit: number, spared: Turn): Promise<void> {
    const total = this.store.get<{ bytes: number }>('SELECT total(bytes) AS bytes FROM undo_turns')?.bytes ?? 0
    if (total <= limit) return
    const old = this.store.all<{ id: string }>(
      `SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY at DESC, rowid DESC) AS newer FROM undo_turns)
       WHERE newer > ? AND id != ?`,
      limit,
      spared.id,
    )
    await this.forget(old.map(({ id }) => id))
  }

  /** Also removes what a crash left: folders of no turn, too old to belong to a running call. */
  async forget(ids: string[]): Promise<void> {
    this.store.transaction(() => {
      for (const id of ids) {
        this.store.run('DELETE FROM undo_steps WHERE turn = ?', id)
        this.store.run('DELETE FROM undo_turns WHERE id = ?', id)
      }
    })
    for (const name of await readdir(this.root).catch(() => [])) {
      const [id = ''] = name.split('.')
      const folder = join(this.root, name)
      if (this.store.get('SELECT 1 FROM undo_turns WHERE id = ?', id)) continue
      if (ids.includes(id) || (statOf(folder)?.mtimeMs ?? 0) < Date.now() - DAY_MS)
        await rm(folder, { recursive: true, force: true })
    }
  }
}

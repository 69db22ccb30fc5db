import type { Store } from '@crystra/host-kit/store'
import type { Turn } from '../turns/turn.ts'

/** What is known of a learned workflow, whatever has become of its file. */
export interface Lesson {
  name: string
  /** A digest of what the workflow did as it was written, less its name. */
  behaviour: string
  /** An estimate. `null` when the turns do not say what they cost. */
  callsSavedPerHit: number | null
}

export class Lessons {
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  /** The turns must be redacted already. */
  save(workspace: string, { name, behaviour, callsSavedPerHit }: Lesson, turns: Turn[]): void {
    const row = [workspace, name, behaviour, callsSavedPerHit, JSON.stringify(turns)]
    this.store.run('INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?, ?)', ...row)
  }

  list(workspace: string): Lesson[] {
    const sql = 'SELECT name, behaviour, calls_saved AS callsSavedPerHit FROM lessons WHERE workspace = ? ORDER BY name'
    return this.store.all<Lesson>(sql, workspace)
  }

  turnsOf(workspace: string, name: string): Turn[] {
    const sql = 'SELECT turns FROM lessons WHERE workspace = ? AND name = ?'
    const row = this.store.get<{ turns: string }>(sql, workspace, name)
    return row ? this.store.parse<Turn[]>(row.turns, `the turns of ${name}`) : []
  }
}

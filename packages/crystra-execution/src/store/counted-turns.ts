import type { Sketch } from '@crystra/crystallizer/evidence/repeats/sketch'
import type { Store } from '@crystra/host-kit/store'

export const COUNTED_TURN_TABLES = `
  CREATE TABLE counted_turns (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace TEXT NOT NULL,
    id TEXT NOT NULL,
    chore INTEGER,
    time INTEGER NOT NULL,
    request TEXT NOT NULL,
    model_calls INTEGER NOT NULL,
    tokens INTEGER NOT NULL,
    sketch TEXT NOT NULL,
    UNIQUE (workspace, id)
  ) STRICT;

  -- The workspaces whose earlier sessions have been counted. That is done once, so what was pruned does not come back.
  CREATE TABLE counted_workspaces (workspace TEXT PRIMARY KEY) STRICT;`

/** What is kept of a turn in order to notice a chore. It must be redacted already. */
export interface CountedTurn {
  id: string
  time: number
  request: string
  modelCalls: number
  tokens: number
}

/** The work at the end of a turn grows with these, so they are bounded. */
const MOST_IN_WORKSPACE = 500
const MOST_IN_CHORE = 16

const choresOfOffers = (condition: string): string =>
  `SELECT offer ->> 'chore' FROM offers WHERE offer ->> 'chore' IS NOT NULL AND ${condition}`

export class CountedTurns {
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  hasBegun(workspace: string): boolean {
    return this.store.get('SELECT 1 FROM counted_workspaces WHERE workspace = ?', workspace) !== undefined
  }

  begin(workspace: string): void {
    this.store.run('INSERT OR IGNORE INTO counted_workspaces VALUES (?)', workspace)
  }

  sketches(workspace: string): { chore: number; sketch: Sketch }[] {
    const sql = 'SELECT chore, sketch FROM counted_turns WHERE workspace = ?'
    return this.store
      .all<{ chore: number; sketch: string }>(sql, workspace)
      .map(({ chore, sketch }) => ({ chore, sketch: this.store.parse<Sketch>(sketch, 'a counted turn') }))
  }

  /** Adds a turn to a chore, or to a new one, and gives the number of the chore that it is in. */
  add(workspace: string, turn: CountedTurn, sketch: Sketch, chore: number | undefined): number {
    const { id, time, request, modelCalls, tokens } = turn
    const row = [workspace, id, chore ?? null, time, request, modelCalls, tokens, JSON.stringify(sketch)]
    this.store.run('INSERT OR IGNORE INTO counted_turns VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)', ...row)
    const sql = 'UPDATE counted_turns SET chore = coalesce(chore, key) WHERE workspace = ? AND id = ? RETURNING chore'
    return this.store.get<{ chore: number }>(sql, workspace, id)!.chore
  }

  merge(workspace: string, from: number, into: number): void {
    this.store.run('UPDATE counted_turns SET chore = ? WHERE workspace = ? AND chore = ?', into, workspace, from)
  }

  /** Oldest first. */
  turnsOf(workspace: string, chore: number): CountedTurn[] {
    const sql = `SELECT id, time, request, model_calls AS modelCalls, tokens FROM counted_turns
      WHERE workspace = ? AND chore = ? ORDER BY time, key`
    return this.store.all<CountedTurn>(sql, workspace, chore)
  }

  /** Drops the oldest turns over the limits. A chore that was offered keeps some, by which it is known again. */
  trim(workspace: string, chore: number): void {
    const dropAllBut = (most: number, condition: string): void => {
      const sql = `DELETE FROM counted_turns WHERE key IN (SELECT key FROM counted_turns
        WHERE workspace = @workspace AND ${condition} ORDER BY key DESC LIMIT -1 OFFSET ${most})`
      this.store.run(sql, { workspace, chore })
    }
    dropAllBut(MOST_IN_CHORE, 'chore = @chore')
    dropAllBut(MOST_IN_WORKSPACE, `chore NOT IN (${choresOfOffers('workspace = @workspace')})`)
  }

  /** Deletes the old turns of one workspace or of all, except those by which a declined or unanswered offer knows its chore. */
  prune(workspace: string | undefined, before: number): void {
    const sql = `DELETE FROM counted_turns WHERE workspace = coalesce(?, workspace) AND time <= ?
      AND chore NOT IN (${choresOfOffers("state != 'accepted'")})`
    this.store.run(sql, workspace ?? null, before)
  }
}

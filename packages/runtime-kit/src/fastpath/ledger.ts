import { hash } from 'node:crypto'
import type { Json } from '@crystra/host-kit/json'
import type { Store } from '@crystra/host-kit/store'

export interface Outcome {
  value: Json
  text: string
}

/** What one job of a template has done. Each change is on disk before it returns. */
export class Ledger {
  private readonly store: Store
  private readonly job: string

  constructor(store: Store, ...key: string[]) {
    this.store = store
    this.job = hash('sha256', JSON.stringify(key))
  }

  /** Null for a step that was skipped; no outcome for one that began and never ended. */
  at(position: number): { tool: string; outcome?: Outcome | null } | undefined {
    const row = this.store.get<{ tool: string; outcome: string | null }>(
      'SELECT tool, outcome FROM template_steps WHERE job = ? AND position = ?',
      this.job,
      position,
    )
    return (
      row && {
        tool: row.tool,
        ...(row.outcome !== null && { outcome: this.store.parse<Outcome | null>(row.outcome, 'a step') }),
      }
    )
  }

  /** False when another run has begun it. */
  begin(position: number, tool: string): boolean {
    return (
      this.store.run(
        'INSERT OR IGNORE INTO template_steps VALUES (?, ?, ?, ?, NULL)',
        this.job,
        position,
        tool,
        Date.now(),
      ).changes > 0
    )
  }

  end(position: number, tool: string, outcome: Outcome | null): void {
    this.store.run(
      'INSERT OR REPLACE INTO template_steps VALUES (?, ?, ?, ?, ?)',
      this.job,
      position,
      tool,
      Date.now(),
      JSON.stringify(outcome),
    )
  }

  forget(position: number): void {
    this.store.run('DELETE FROM template_steps WHERE job = ? AND position = ?', this.job, position)
  }

  clear(): void {
    this.store.run('DELETE FROM template_steps WHERE job = ?', this.job)
  }
}

/** A job goes whole or not at all, and one with a write in doubt stays. */
export function expireJobs(store: Store, before: number): void {
  store.run(
    'DELETE FROM template_steps WHERE job IN (SELECT job FROM template_steps GROUP BY job HAVING max(at) < ? AND count(outcome) = count(*))',
    before,
  )
}

import { hash } from 'node:crypto'
import type { Json } from '@crystra/host-kit/json'
import type { Store } from '@crystra/host-kit/store'

export interface Outcome {
  value: Json
  text: string
}

/** Rows of a job that are no step: the process that is running it, and its reply once it has ended. */
const RUNNER = -1
const REPLY = -2

const runningHere = new Set<string>()

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** What one job of a template has done. Each change is on disk before it returns. */
export class Ledger {
  private readonly store: Store
  private readonly job: string

  constructor(store: Store, ...key: string[]) {
    this.store = store
    this.job = hash('sha256', JSON.stringify(key))
  }

  /** False while another run holds the job. */
  acquire(): boolean {
    return this.store.transaction(() => {
      const pid = this.at(RUNNER)?.outcome?.value
      if (pid === process.pid ? runningHere.has(this.job) : pid && isAlive(Number(pid))) return false
      this.end(RUNNER, '', { value: process.pid, text: '' })
      return Boolean(runningHere.add(this.job))
    })
  }

  release(): void {
    runningHere.delete(this.job)
    this.forget(RUNNER)
  }

  get reply(): string | undefined {
    return this.at(REPLY)?.outcome?.text
  }

  /** The steps' values, which may hold whole files, are no longer needed. */
  finish(reply: string): void {
    this.store.transaction(() => {
      this.clear()
      this.end(REPLY, '', { value: null, text: reply })
    })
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

  begin(position: number, tool: string): void {
    this.store.run(
      'INSERT OR REPLACE INTO template_steps VALUES (?, ?, ?, ?, NULL)',
      this.job,
      position,
      tool,
      Date.now(),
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
    this.store.run('DELETE FROM template_steps WHERE job = ? AND position >= 0', this.job)
  }
}

/** A job goes whole or not at all, and one with a write in doubt stays. */
export function expireJobs(store: Store, before: number): void {
  store.run(
    'DELETE FROM template_steps WHERE job IN (SELECT job FROM template_steps GROUP BY job HAVING max(at) < ? AND count(outcome) = count(*))',
    before,
  )
}

import { isAlive } from '@crystra/host-kit/processes'
import { hash } from 'node:crypto'
import type { Store } from '@crystra/host-kit/store'
import {
  deleteStep,
  deleteSteps,
  type Outcome,
  readStep,
  saveStep,
  type TemplateStep,
} from '../store/template-steps.ts'

/** Two rows of a job are not steps. They hold the process that is running it, and its reply once it has ended. */
const RUNNER = -1
const REPLY = -2

const runningHere = new Set<string>()

/** What one job of a template has done. Each change is on disk before it returns. */
export class Ledger {
  private readonly store: Store
  private readonly job: string

  constructor(store: Store, ...key: string[]) {
    this.store = store
    this.job = hash('sha256', JSON.stringify(key))
  }

  /** Takes the job for this run. Returns false while another run holds it. */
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

  /** Keeps the reply and drops the steps, whose values may hold whole files. */
  finish(reply: string): void {
    this.store.transaction(() => {
      this.clear()
      this.end(REPLY, '', { value: null, text: reply })
    })
  }

  at(position: number): TemplateStep | undefined {
    return readStep(this.store, this.job, position)
  }

  begin(position: number, tool: string): void {
    saveStep(this.store, this.job, position, { tool })
  }

  end(position: number, tool: string, outcome: Outcome | null): void {
    saveStep(this.store, this.job, position, { tool, outcome })
  }

  forget(position: number): void {
    deleteStep(this.store, this.job, position)
  }

  clear(): void {
    deleteSteps(this.store, this.job)
  }
}

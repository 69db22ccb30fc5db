import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, StoreError } from '@crystra/host-kit/errors'
import Database from 'better-sqlite3'
import { randomId } from './random-id.ts'

/**
 * Who is running a run. A process with runs holds an exclusive lock on an empty file, which the system drops when it
 * dies. Unlike a process id, that is never reused and means the same in every container that shares the folder.
 */
export class Owners {
  private readonly folder: string
  private own: { id: string; lock: Database.Database; runs: number } | undefined

  constructor(folder: string) {
    this.folder = folder
  }

  /** This process's owner id, alive until each `acquire` has had its `release`. */
  acquire(): string {
    try {
      this.own ??= this.lockNewFile()
    } catch (error) {
      throw new StoreError(`Cannot write to ${this.folder}: ${messageOf(error)}.`, { cause: error })
    }
    this.own.runs++
    return this.own.id
  }

  release(): void {
    if (!this.own || --this.own.runs > 0) return
    this.own.lock.close()
    this.forget(this.own.id)
    this.own = undefined
  }

  isAlive(id: string): boolean {
    if (id === this.own?.id) return true
    const path = join(this.folder, id)
    let probe: Database.Database | undefined
    try {
      probe = new Database(path, { readonly: true, timeout: 0 })
      probe.pragma('user_version')
      return false
    } catch {
      // When in doubt it is alive: two owners are worse than none.
      return existsSync(path)
    } finally {
      probe?.close()
    }
  }

  isAnyAlive(): boolean {
    return this.list().some((id) => this.isAlive(id))
  }

  /** Removes the files that killed processes left. */
  forgetDead(): void {
    for (const id of this.list()) if (!this.isAlive(id)) this.forget(id)
  }

  private list(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : []
  }

  forget(id: string): void {
    rmSync(join(this.folder, id), { force: true })
  }

  private lockNewFile(): NonNullable<Owners['own']> {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    const id = `${process.pid}-${randomId(24)}`
    const lock = new Database(join(this.folder, id))
    lock.pragma('journal_mode = MEMORY')
    lock.exec('BEGIN EXCLUSIVE')
    return { id, lock, runs: 0 }
  }
}

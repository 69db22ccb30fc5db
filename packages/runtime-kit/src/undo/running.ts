// The calls that have begun and are not yet in the store. Each has a file with its state before, so that when DSH is
// killed, the next process can finish its record.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive } from '@crystra/host-kit/processes'
import type { Turn } from '../store/undo-turns.ts'
import type { Earlier } from './after.ts'
import { statOf } from './disk.ts'
import { closeHeld, holdOpen } from './open-files.ts'
import type { Reach } from './targets.ts'

export interface RunningCall extends Earlier {
  turn: Turn
  /** The call's text, shortened and redacted. */
  title: string
  reach: Reach
  /** The redacted text of a call that may change files which it does not name. */
  script?: string
  gaps: string[]
  branch?: string
  /** The newest step in the store when it began. */
  lastStep: number
}

/** A running call's file is touched this often, so its time tells until when the call was watched. */
export const HEARTBEAT_MS = 100
/** After this long, a live process with the owner's id is taken for another one. */
const STALE_MS = 86_400_000

/** The ids of the calls that this process will finish itself. */
const ours = new Set<string>()

export class RunningCalls {
  private readonly folder: string

  constructor(root: string) {
    this.folder = join(root, 'running')
  }

  add(call: RunningCall): void {
    const path = this.fileOf(call.id)
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    writeFileSync(`${path}.draft`, JSON.stringify(call), { mode: 0o600 })
    renameSync(`${path}.draft`, path)
    ours.add(call.id)
    holdOpen(call.id, call.entries)
  }

  touch(id: string): void {
    try {
      utimesSync(this.fileOf(id), new Date(), new Date())
    } catch {
      // Its changes will only look later than they were.
    }
  }

  watchedUntil(id: string): number {
    return statOf(this.fileOf(id))?.mtimeMs ?? 0
  }

  /** Leaves the call to whoever looks next. */
  abandon(id: string): void {
    ours.delete(id)
    closeHeld(id)
  }

  remove(id: string): void {
    rmSync(this.fileOf(id), { force: true })
    this.abandon(id)
  }

  /** The names of their folders of copies, each of which starts with its turn's id. */
  ids(): string[] {
    return this.files().map(({ id }) => id)
  }

  ofOtherTurns({ id }: Turn): RunningCall[] {
    return this.files().flatMap((file) => (file.id.startsWith(id) ? [] : this.read(file.path)))
  }

  /** Takes over the calls whose process is gone. Of two processes that try, one gets each. */
  adoptOrphans(): RunningCall[] {
    return this.files().flatMap(({ id, pid, path }) => {
      const isStale = (statOf(path)?.mtimeMs ?? 0) < Date.now() - STALE_MS
      if (pid === process.pid ? ours.has(id) : isAlive(pid) && !isStale) return []
      try {
        renameSync(path, this.fileOf(id))
      } catch {
        return []
      }
      const calls = this.read(this.fileOf(id))
      if (calls.length > 0) ours.add(id)
      else this.remove(id)
      return calls
    })
  }

  private fileOf(id: string): string {
    return join(this.folder, `${id}.${process.pid}.json`)
  }

  private files(): { id: string; pid: number; path: string }[] {
    return (statOf(this.folder) ? readdirSync(this.folder) : []).flatMap((name) => {
      const [, id, pid] = /^(.+)\.(\d+)\.json$/.exec(name) ?? []
      return id ? { id, pid: Number(pid), path: join(this.folder, name) } : []
    })
  }

  /** Empty when its call has just ended. */
  private read(path: string): RunningCall[] {
    try {
      return [JSON.parse(readFileSync(path, 'utf8')) as RunningCall]
    } catch {
      return []
    }
  }
}

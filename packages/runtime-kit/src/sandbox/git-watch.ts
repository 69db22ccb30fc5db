// Git takes its settings and hooks from wherever a `commondir` file points, and never puts one in a repository's main
// folder. A mount cannot guard a name that does not exist, and a placeholder would make git ignore `core.worktree`.
import { chmodSync, type FSWatcher, rmSync, statSync, watch } from 'node:fs'
import { join } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'

const REDIRECT = 'commondir'

/** Removes a `commondir` as soon as it appears in a repository's main folder that commands can write. */
export class GitWatch {
  private readonly watchers = new Map<string, FSWatcher>()
  private readonly tampered = new Set<string>()

  /** It goes on until `close`, since a command may leave a process behind. It throws if the folder cannot be watched. */
  add(folder: string): void {
    this.sweep(folder)
    const watcher = watch(folder, { persistent: false }, () => this.sweep(folder))
    watcher.on('error', () => watcher.close())
    // The earlier watcher may be on a folder that has since been replaced.
    this.watchers.get(folder)?.close()
    this.watchers.set(folder, watcher)
  }

  /** Whether one has been removed from the folder since this was last asked. */
  wasTampered(folder: string): boolean {
    if (this.watchers.has(folder)) this.sweep(folder)
    return this.tampered.delete(folder)
  }

  close(): void {
    for (const [folder, watcher] of this.watchers) {
      watcher.close()
      this.sweep(folder)
    }
  }

  private sweep(folder: string): void {
    const path = join(folder, REDIRECT)
    try {
      if (!entryAt(path)) return
      // The command may have made the folder read-only, to keep its file there.
      const { mode } = statSync(folder)
      if (!(mode & 0o200)) chmodSync(folder, mode | 0o200)
      rmSync(path, { recursive: true, force: true })
      this.tampered.add(folder)
    } catch {
      // The next change to the folder, or the next command, tries again.
    }
  }
}

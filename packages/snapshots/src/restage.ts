import { closeSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, nameOf } from './disk.ts'
import { asFields, NO_OBJECT } from './git.ts'
import { withIndexOf } from './repository.ts'
import type { Site } from './scan.ts'
import { type FileChange, SnapshotError } from './types.ts'

/** Edits a copy of the user's index in our store, so no hook runs, and puts it in place under git's own lock. */
export async function restage({ store, repository }: Site, changes: FileChange[]): Promise<void> {
  const own = repository()
  if (!own?.isOwn || changes.length === 0) return
  const lock = join(own.gitDir, 'index.lock')
  const file = attempt(() => openSync(lock, 'wx'))
  if (file === undefined) throw new SnapshotError(`${lock} is in the way`)
  try {
    // Removals go first, since a file may stand where a folder was.
    const entries = changes
      .toSorted((a, b) => Number(!!a.before) - Number(!!b.before))
      .map(({ path, before }) => `${before?.mode ?? 0} ${before?.id ?? NO_OBJECT}\t${nameOf(path)}`)
    const index = await withIndexOf(store, own, async (options) => {
      await store.git(['update-index', '--no-split-index', '-z', '--index-info'], {
        ...options,
        input: asFields(entries),
      })
      return readFileSync(join(options.env!.GIT_DIR!, 'index'))
    })
    writeFileSync(file, index, { flush: true })
    renameSync(lock, join(own.gitDir, 'index'))
  } catch (error) {
    rmSync(lock, { force: true })
    throw error
  } finally {
    closeSync(file)
  }
}

import { constants, type Stats } from 'node:fs'
import type { Disk, EntryKind } from './disk.ts'

/** Only the plain fields are used, since those are all that is left of the answer of another process. */
type Stat = (path: string) => Promise<Pick<Stats, 'mode' | 'size' | 'mtimeMs'>>

function kindOf(mode: number): EntryKind {
  const type = mode & constants.S_IFMT
  if (type === constants.S_IFREG) return 'file'
  return type === constants.S_IFDIR ? 'folder' : 'other'
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
}

/** Makes a disk's `stat` out of Node's two. */
export function statWith(stat: Stat, lstat: Stat): Disk['stat'] {
  return async (path) => {
    const found = (await stat(path).catch(unlessMissing)) ?? (await lstat(path).catch(unlessMissing))
    return found && { kind: kindOf(found.mode), size: found.size, modifiedAt: found.mtimeMs }
  }
}

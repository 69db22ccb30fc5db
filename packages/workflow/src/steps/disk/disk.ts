import { resolve } from 'node:path'
import { CrystraError } from '@crystra/host-kit/errors'
import { formatBytes } from '@crystra/host-kit/text'
import type { Found } from '../../language/change/file-value.ts'
import { LIMITS } from '../../language/limits.ts'

export type EntryKind = 'file' | 'folder' | 'other'

/** The files of this machine, or of a trial's cell. Paths are absolute, and errors are Node's. */
export interface Disk {
  /** The workspace. */
  root: string
  /** It follows a link. One that leads nowhere still takes the name, so it is of the kind `other`. */
  stat(path: string): Promise<{ kind: EntryKind; size: number; modifiedAt: number } | undefined>
  /** It does not follow links. */
  list(folder: string): Promise<{ name: string; kind: EntryKind }[]>
  read(path: string): Promise<Uint8Array>
  /** It makes the folders that the file needs. */
  write(path: string, text: string): Promise<void>
}

/** What is at a path, which may be relative to the workspace. */
export async function foundAt(disk: Disk, path: string): Promise<Found> {
  const place = resolve(disk.root, path)
  const entry = await disk.stat(place)
  if (entry?.kind !== 'file') return entry && 'folder'
  checkSize(path, entry.size)
  return disk.read(place)
}

export function checkSize(path: string, size: number): void {
  if (size > LIMITS.outputBytes)
    throw new CrystraError(`${path} is over ${formatBytes(LIMITS.outputBytes)}. Use a command for it.`)
}

import { existsSync, renameSync } from 'node:fs'
import { storeFolderOf } from './store.ts'

/** Gives a renamed workspace the store that it had under its old path, unless it has begun one of its own. */
export function moveSnapshots(folder: string, from: string, to: string): void {
  const [old, next] = [storeFolderOf(folder, from), storeFolderOf(folder, to)]
  if (existsSync(old) && !existsSync(next)) renameSync(old, next)
}

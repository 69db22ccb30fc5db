import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readdir, readlink, stat } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'
import type { Charter, Status } from './charter.ts'
import { ensure } from './errors.ts'

const MOST_FILES = 20_000
const SKIPPED = ['.git', 'node_modules']

async function contentsOf(root: string): Promise<{ files: string[]; folders: string[] }> {
  const found = await stat(root).catch(() => undefined)
  if (!found) return { files: [], folders: [dirname(root)] }
  if (!found.isDirectory() || SKIPPED.includes(basename(root)))
    return { files: found.isFile() ? [root] : [], folders: [] }
  const files: string[] = []
  const folders = [root]
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (entry.isDirectory() && !SKIPPED.includes(entry.name)) folders.push(join(folder, entry.name))
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(join(folder, entry.name))
    }
    ensure(files.length <= MOST_FILES, `${root} has more than ${MOST_FILES} files. Bind the evidence to fewer.`)
  }
  return { files: files.toSorted(), folders }
}

/** One SHA-256 for a file or for all in a folder, and when the last of them changed. */
export async function fingerprint(path: string): Promise<{ sha256: string; changedAt: number }> {
  const all = createHash('sha256')
  const { files, folders } = await contentsOf(path)
  // Only its folder shows when a file was deleted.
  let changedAt = folders.reduce((latest, folder) => Math.max(latest, Number(entryAt(folder)?.ctimeMs ?? 0)), 0)
  for (const file of files) {
    const entry = entryAt(file)
    const content = createHash('sha256')
    if (file !== path && entry?.isSymbolicLink()) content.update(await readlink(file))
    else for await (const chunk of createReadStream(file)) content.update(chunk as Buffer)
    all.update(`${relative(path, file)}\0${content.digest('hex')}`)
    changedAt = Math.max(changedAt, Number(entry?.ctimeMs))
  }
  return { sha256: all.digest('hex'), changedAt }
}

/** What cannot be read has changed, as far as anyone can tell. */
async function driftOf({ workspace, evidence, notices }: Charter): Promise<Status['drift']> {
  const drift: [string, string[]][] = []
  const notice = notices.findLast(({ hashes, isSuperseded }) => hashes && !isSuperseded)
  for (const { id, result } of [...evidence, ...(notice ? [{ id: notice.id, result: notice }] : [])]) {
    const changed: string[] = []
    for (const [path, sha256] of Object.entries(result?.hashes ?? {}))
      if ((await fingerprint(join(workspace, path)).catch(() => undefined))?.sha256 !== sha256) changed.push(path)
    if (changed.length > 0) drift.push([id, changed])
  }
  return Object.fromEntries(drift)
}

/** What no longer counts. The status, the overlay and the rules of acceptance all ask this. */
export async function stalenessOf(charter: Charter): Promise<Pick<Status, 'drift' | 'stale'>> {
  if (charter.state === 'closed') return { drift: {}, stale: [] }
  const drift = await driftOf(charter)
  const failed = charter.evidence.filter(({ status, lastFailure }) => status === 'passed' && lastFailure)
  return { drift, stale: [...new Set([...Object.keys(drift), ...failed.map(({ id }) => id)])] }
}

/** The scope as it is now, less any part that is too large to hash. */
export async function scopeHashes({ workspace, contract }: Charter): Promise<Record<string, string>> {
  const hashes: [string, string][] = []
  for (const path of contract.scope) {
    const found = await fingerprint(join(workspace, path)).catch(() => undefined)
    if (found) hashes.push([path, found.sha256])
  }
  return Object.fromEntries(hashes)
}

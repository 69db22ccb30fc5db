import { createHash, hash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { ABSENT, type State } from './change.ts'
import { pathFrom, raw } from './names.ts'

const SMALL_BYTES = 1 << 20
const BLOCK_BYTES = 4096
let calls = 0

/** Synchronous file calls are several times faster, so long loops use them and pause now and then. */
export const pause = (): Promise<void> | undefined => (++calls % 256 === 0 ? setImmediate() : undefined)

/** The room that a copy of this size takes on disk. */
export const roomFor = (size: number): number => Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES

export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(raw(path), { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** With the links of its existing part resolved. */
export function realOf(path: string): string {
  try {
    return pathFrom(fs.realpathSync.native(raw(path), 'buffer'))
  } catch {
    return dirname(path) === path ? path : placeOf(path)
  }
}

/** Where the entry itself lies, even if it is a link. */
export const placeOf = (path: string): string => join(realOf(dirname(path)), basename(path))

export const linkTargetOf = (path: string): string => pathFrom(fs.readlinkSync(raw(path), 'buffer'))

export const namesIn = (folder: string): string[] => fs.readdirSync(raw(folder), 'buffer').map(pathFrom)

/** Whether the path, or a folder above it, is one of these. */
export function isUnder(path: string, tops: { has(path: string): boolean }): boolean {
  return tops.has(path) || (dirname(path) !== path && isUnder(dirname(path), tops))
}

export const digestOfBytes = (bytes: Buffer): string => hash('sha256', bytes, 'base64')

export async function digestOf(path: string, size: number): Promise<string> {
  if (size <= SMALL_BYTES) return digestOfBytes(fs.readFileSync(raw(path)))
  const digest = createHash('sha256')
  for await (const chunk of fs.createReadStream(raw(path), { highWaterMark: SMALL_BYTES }))
    digest.update(chunk as Buffer)
  return digest.digest('base64')
}

/** A device, pipe or socket counts as absent. */
export async function stateOf(path: string, stat: fs.Stats | undefined): Promise<State> {
  await pause()
  if (stat?.isSymbolicLink()) return { kind: 'link', target: linkTargetOf(path) }
  if (stat?.isDirectory()) return { kind: 'folder', mode: stat.mode & 0o7777 }
  return stat?.isFile() ? { kind: 'file', mode: stat.mode & 0o7777, digest: await digestOf(path, stat.size) } : ABSENT
}

/** Never a hard link, which a later write to the file would change too. */
export async function copyBytes(from: string, to: string, size: number): Promise<void> {
  const flags = fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL
  if (size <= SMALL_BYTES) fs.copyFileSync(raw(from), raw(to), flags)
  else await fs.promises.copyFile(raw(from), raw(to), flags)
  fs.chmodSync(raw(to), 0o600)
  await pause()
}

/**
 * The root and what is below it, following no link. It enters a folder only if `enters` agrees, and tells `onClosed` of
 * one that it cannot list.
 */
export function* walk(
  root: string,
  enters: (folder: string, stat: fs.Stats) => boolean = () => true,
  onClosed?: (folder: string) => void,
): Generator<[string, fs.Stats]> {
  const waiting = [root]
  for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
    const stat = statOf(path)
    if (!stat) continue
    yield [path, stat]
    if (!stat.isDirectory() || !enters(path, stat)) continue
    try {
      for (const name of namesIn(path)) waiting.push(path === sep ? path + name : path + sep + name)
    } catch {
      onClosed?.(path)
    }
  }
}

export interface Size {
  entries: number
  bytes: number
}

export function isLarger(root: string, { entries, bytes }: Size): boolean {
  for (const [, stat] of walk(root)) if (--entries < 0 || (stat.isFile() && (bytes -= stat.size) < 0)) return true
  return false
}

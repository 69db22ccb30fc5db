import { createHash, hash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { ABSENT, type State } from './change.ts'

const SMALL_BYTES = 1 << 20
let calls = 0

/** Synchronous file calls are several times faster, so long loops use them and pause now and then. */
export const pause = (): Promise<void> | undefined => (++calls % 256 === 0 ? setImmediate() : undefined)

export const isInside = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep)

export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** With the links of its existing part resolved. */
export function realOf(path: string): string {
  try {
    return fs.realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : placeOf(path)
  }
}

/** Where the entry itself lies, even if it is a link. */
export const placeOf = (path: string): string => join(realOf(dirname(path)), basename(path))

export async function digestOf(path: string, size: number): Promise<string> {
  if (size <= SMALL_BYTES) return hash('sha256', fs.readFileSync(path), 'base64')
  const digest = createHash('sha256')
  for await (const chunk of fs.createReadStream(path)) digest.update(chunk as Buffer)
  return digest.digest('base64')
}

/** A device, pipe or socket counts as absent. */
export async function stateOf(path: string, stat: fs.Stats | undefined = statOf(path)): Promise<State> {
  await pause()
  if (stat?.isSymbolicLink()) return { kind: 'link', target: fs.readlinkSync(path) }
  if (stat?.isDirectory()) return { kind: 'folder', mode: stat.mode & 0o7777 }
  return stat?.isFile() ? { kind: 'file', mode: stat.mode & 0o7777, digest: await digestOf(path, stat.size) } : ABSENT
}

/** Never a hard link, which a later write to the file would change too. */
export async function copyBytes(from: string, to: string, size: number): Promise<void> {
  const flags = fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL
  if (size <= SMALL_BYTES) fs.copyFileSync(from, to, flags)
  else await fs.promises.copyFile(from, to, flags)
  fs.chmodSync(to, 0o600)
  await pause()
}

/** The root and all below it. It follows no link, and throws at a folder that it cannot list. */
export function* walk(root: string, isSkipped: (path: string) => boolean = () => false): Generator<[string, fs.Stats]> {
  const waiting = [root]
  for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
    const stat = isSkipped(path) ? undefined : statOf(path)
    if (!stat) continue
    yield [path, stat]
    if (stat.isDirectory())
      for (const name of fs.readdirSync(path)) waiting.push(path === sep ? path + name : path + sep + name)
  }
}

export function isLarger(root: string, entries: number, bytes: number): boolean {
  try {
    for (const [, { size }] of walk(root)) if (--entries < 0 || (bytes -= size) < 0) return true
    return false
  } catch {
    return true
  }
}

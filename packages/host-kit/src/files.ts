import { createHash, randomUUID } from 'node:crypto'
import { linkSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { formatBytes } from './text.ts'

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

/** Checks the size first, so that a huge file or a pipe is refused at once. */
export function readBounded(path: string, limit: number): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error('there is no such file')
  if (!stats.isFile()) throw new Error('it is not a file')
  if (stats.size > limit) throw new Error(`it is over ${formatBytes(limit)}`)
  return readFileSync(path)
}

/** The same text whether or not it was saved with a BOM or Windows line ends. */
export function toText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n')
}

/** A reader sees the old file or the new, never a part. With `isNew`, a file that exists is an error. */
export function writeAtomically(path: string, content: string | Uint8Array, { isNew = false } = {}): void {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`)
  mkdirSync(dirname(path), { recursive: true })
  try {
    writeFileSync(temporary, content, { flush: true, mode: statSync(path, { throwIfNoEntry: false })?.mode ?? 0o600 })
    if (isNew) linkSync(temporary, path)
    else renameSync(temporary, path)
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? new Error('it exists already') : error
  } finally {
    rmSync(temporary, { force: true })
  }
}

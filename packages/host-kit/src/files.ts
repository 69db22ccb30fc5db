import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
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

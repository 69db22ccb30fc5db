import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { isAbsolute, relative } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { formatBytes, LIMITS } from '../limits.ts'
import { invalidFile } from '../workflow/problem.ts'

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

export function readYamlText(path: string, shownAs: string): string {
  let bytes: Buffer
  try {
    bytes = readBounded(path, LIMITS.fileBytes)
  } catch (error) {
    throw invalidFile(shownAs, `Cannot read it: ${messageOf(error)}.`)
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw invalidFile(shownAs, 'The file is not UTF-8 text. Save it as UTF-8.')
  return toText(bytes)
}

export function showPath(path: string, workspace: string): string {
  const inside = relative(workspace, path)
  return inside.startsWith('..') || isAbsolute(inside) ? path : inside
}

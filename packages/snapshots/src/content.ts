// What is stored for one file: its bytes, or a short description of a file that is too large or cannot be read.
import { createHash } from 'node:crypto'
import { accessSync, constants, createReadStream, readFileSync, readlinkSync, type Stats } from 'node:fs'
import { attempt } from './disk.ts'
import type { Limits } from './types.ts'

const NOT_KEPT = '\0Crystra did not keep the content of this file.\n'
/** Up to this size, a file that is not kept is still known by its content, and beyond it by its size and time. */
const MOST_HASHED_BYTES = 256 * 2 ** 20

/** False for the description that stands for a file whose content is not kept. */
export const isKept = (content: Buffer): boolean => content.toString('latin1', 0, NOT_KEPT.length) !== NOT_KEPT

const isReadable = (path: Buffer): boolean => attempt(() => (accessSync(path, constants.R_OK), true)) ?? false

export const canKeep = (path: Buffer, stat: Stats, limits: Limits): boolean =>
  stat.isSymbolicLink() || (stat.size <= limits.fileBytes && isReadable(path))

export async function contentOf(path: Buffer, stat: Stats, limits: Limits): Promise<Buffer> {
  if (stat.isSymbolicLink()) return readlinkSync(path, 'buffer')
  if (canKeep(path, stat, limits)) return readFileSync(path)
  if (stat.size > MOST_HASHED_BYTES || !isReadable(path))
    return Buffer.from(`${NOT_KEPT}${stat.size} bytes, changed at ${stat.mtimeMs}\n`)
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer)
  return Buffer.from(`${NOT_KEPT}${stat.size} bytes, SHA-256 ${hash.digest('hex')}\n`)
}

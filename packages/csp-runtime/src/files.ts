import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { messageOf } from '@crystra/host-kit/errors'
import { writeAtomically } from '@crystra/host-kit/files'
import { CSPError, parseJson } from './format/json.ts'
import type { CSPState } from './format/schema.ts'
import { requireValid } from './format/validate.ts'

const MOST_BYTES = 16 * 2 ** 20

/** Any failure leaves as one that names the file. */
export function naming<Result>(path: string, act: () => Result): Result {
  try {
    return act()
  } catch (error) {
    throw new CSPError(`${path}: ${messageOf(error).replace(/\.$/, '')}.`)
  }
}

export const readText = (path: string): string =>
  naming(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file')
    if (stats.size > MOST_BYTES) throw new Error('it is over 16 MiB')
    const bytes = readFileSync(path)
    if (!isUtf8(bytes)) throw new Error('it is not UTF-8 text. Save it as UTF-8')
    return bytes.toString()
  })

export function readJson(path: string): unknown {
  const text = readText(path)
  return naming(path, () => parseJson(text))
}

export function readState(path: string): CSPState {
  const value = readJson(path)
  return naming(path, () => requireValid(value))
}

/** A reader sees the old file or the new, never a part. With `isNew`, one that exists is an error. */
export function writeWhole(path: string, text: string, { isNew = false } = {}): void {
  naming(path, () => {
    if (Buffer.byteLength(text) > MOST_BYTES) throw new Error('it would be over 16 MiB')
    writeAtomically(path, text, { isNew })
  })
}

export const toFileText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

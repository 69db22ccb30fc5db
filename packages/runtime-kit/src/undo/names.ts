// A file's name need not be UTF-8. In a path here, each high byte of such a name is a lone surrogate, which no real
// name holds and which survives JSON.
import { isUtf8 } from 'node:buffer'
import { relative } from 'node:path'
import { printable } from '@crystra/host-kit/text'

const ESCAPES_FROM = 0xdc00
const ESCAPE = /([\udc80-\udcff])/gu
const byteOf = (escape: string): number => escape.charCodeAt(0) - ESCAPES_FROM

export function pathFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  return bytes.toString('latin1').replaceAll(/[^/]+/g, (name) => {
    const part = Buffer.from(name, 'latin1')
    if (isUtf8(part)) return part.toString()
    return name.replaceAll(/[\x80-\xff]/g, (byte) => String.fromCharCode(ESCAPES_FROM + byte.charCodeAt(0)))
  })
}

/** The path as the file system knows it. */
export function raw(path: string): string | Buffer {
  if (path.isWellFormed()) return path
  return Buffer.concat(path.split(ESCAPE).map((part, at) => (at % 2 ? Buffer.of(byteOf(part)) : Buffer.from(part))))
}

/** The first few, and how many more there are. */
export const some = (names: string[], most = 10): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '')

/** The first few paths, as a person in that workspace would write them. */
export const namesOf = (paths: string[], workspace: string): string =>
  printable(some(paths.map((path) => relative(workspace, path).replaceAll('\n', '\\n') || '.'))).replaceAll(
    ESCAPE,
    (escape) => `\\x${byteOf(escape).toString(16)}`,
  )

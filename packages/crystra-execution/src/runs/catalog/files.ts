import { isUtf8 } from 'node:buffer'
import { isAbsolute, relative } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { LIMITS } from '@crystra/workflow/language/limits'
import { invalidFile } from '@crystra/workflow/language/problem'
import { readBounded, toText } from '@crystra/host-kit/files'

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

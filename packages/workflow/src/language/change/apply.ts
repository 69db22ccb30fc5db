import { type JsonObject, mapStrings, mapValues } from '@crystra/host-kit/json'
import { brokenFile } from '../parses.ts'
import { ValueError } from '../value-error.ts'
import { editData } from './data-edits.ts'
import { type Edit, type KeyPath, PATH_VERBS, verbsOf } from './edit.ts'
import { BOM, decodeText, type Found, withoutBom } from './file-value.ts'
import { insertLines } from './insert.ts'
import { showPath } from './key-path.ts'
import { Lines, quote } from './lines.ts'
import { readData } from './read-data.ts'
import { replaceLines, replaceText } from './replace.ts'
import { applySplices, lineEndOf, type Splice, withLf } from './splice.ts'

/** The result of a `change` step. */
export type ChangeValue = { path: string; changed: boolean }

function splicesFor(path: string, text: string, given: Edit): Splice[] {
  const edit = mapValues(given as JsonObject, (part, key) =>
    key === 'value' ? part : mapStrings(part, withLf),
  ) as Edit
  if ('create' in edit) throw new ValueError('The file is already there.')
  if ('insert' in edit) return insertLines(new Lines(path, text), edit)
  if ('replace' in edit || 'remove' in edit) return replaceText(new Lines(path, text), edit)
  if ('replaceLine' in edit || 'removeLine' in edit) return replaceLines(new Lines(path, text), edit)
  return editData(readData(path, text), edit)
}

function describeEdit(edit: Edit): string {
  const [verb = 'create'] = verbsOf(edit)
  const subject = (edit as JsonObject)[verb] as KeyPath
  if (verb === 'create') return verb
  if (typeof subject !== 'string') return `${verb} ${showPath(subject)}`
  return `${verb} ${PATH_VERBS.includes(verb) ? subject : quote(subject)}`
}

/**
 * The text of the file at `path` after the edits, each made on the result of the one before. `text` is the file as it
 * was saved, BOM and line ends included, or nothing when there is no such file. Throws when any edit cannot be made.
 */
export function applyEdits(path: string, text: string | undefined, edits: readonly Edit[]): string {
  // Some spreadsheets still end their lines with CR alone.
  if (text?.includes('\r') && !text.includes('\n')) {
    return applyEdits(path, text.replaceAll('\r', '\n'), edits).replaceAll('\n', '\r')
  }
  const [first] = edits
  const isCreated = text === undefined && first !== undefined && 'create' in first
  const saved = isCreated ? first.create : text
  if (saved === undefined) throw new ValueError(`There is no file ${path}.`)

  // While it is edited, the last line has an end like every other.
  const body = withoutBom(saved)
  const lineEnd = lineEndOf(body)
  const lacksLastEnd = body !== '' && !body.endsWith('\n')
  const original = lacksLastEnd ? body + lineEnd : body
  let current = original
  for (const [index, edit] of edits.entries()) {
    if (isCreated && index === 0) continue
    try {
      const ended = current === '' || current.endsWith('\n') ? current : current + lineEnd
      current = applySplices(ended, splicesFor(path, withLf(ended), edit), lineEnd)
    } catch (error) {
      if (!(error instanceof ValueError)) throw error
      throw new ValueError(`${path}, edit ${index + 1} (${describeEdit(edit)}): ${error.message}`)
    }
  }

  const fault = current === original ? undefined : brokenFile(path, original, current)
  if (fault !== undefined) throw new ValueError(`After these edits, ${fault} So it was left as it was.`)
  return (saved.startsWith(BOM) ? BOM : '') + (lacksLastEnd ? current.replace(/\r?\n$/, '') : current)
}

/** The whole of a `change` step, given what is at its path. `content` is what to write, if `value.changed`. */
export function changeFound(
  path: string,
  found: Found,
  edits: readonly Edit[],
): { content: string; value: ChangeValue } {
  const text = found instanceof Uint8Array ? decodeText(found) : undefined
  if (found !== undefined && text === undefined) {
    throw new ValueError(`${path} is a folder, or a file that is not UTF-8 text, so it cannot be changed.`)
  }
  const content = applyEdits(path, text, edits)
  return { content, value: { path, changed: content !== text } }
}

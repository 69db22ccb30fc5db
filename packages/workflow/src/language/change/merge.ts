import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { parse, parseDocument, stringify } from 'yaml'
import { ValueError } from '../value-error.ts'
import { applyEdits } from './apply.ts'
import type { Segment } from './edit.ts'
import { withoutBom } from './file-value.ts'
import { lineEndOf } from './splice.ts'

function merged(current: Json | undefined, patch: Json): Json {
  if (!isObject(current) || !isObject(patch)) return patch
  const changed = Object.entries(patch).map(([key, value]) => [key, merged(current[key], value)])
  return { ...current, ...Object.fromEntries(changed) }
}

/** Makes the value at one place what is wanted, by the smallest edits. */
function rewrite(path: string, text: string, at: Segment[], current: Json | undefined, wanted: Json): string {
  if (JSON.stringify(current) === JSON.stringify(wanted)) return text
  try {
    let edited = text
    if (isObject(current) && isObject(wanted) && Object.keys(current).every((key) => key in wanted)) {
      for (const [key, value] of Object.entries(wanted))
        edited = rewrite(path, edited, [...at, key], current[key], value)
      return edited
    }
    if (Array.isArray(current) && Array.isArray(wanted) && wanted.length >= current.length) {
      for (const [index, value] of wanted.entries())
        edited =
          index < current.length
            ? rewrite(path, edited, [...at, index], current[index], value)
            : applyEdits(path, edited, [{ add: at, value }])
      return edited
    }
  } catch (error) {
    // An alias cannot be edited inside, so its value is written out below.
    if (!(error instanceof ValueError) || at.length === 0) throw error
  }
  return applyEdits(path, text, [{ set: at, value: wanted, new: 'allowed' }])
}

/** Gives a text that holds no value its first one. It may have comments, a `null`, or the marker of a document's end. */
function fill(path: string, text: string, value: JsonObject): string {
  const content = withoutBom(text).replace(/^(?:~|null)(?=\s|$)/im, '')
  const end = /^\.\.\.(?=\s|$)/m.exec(content)?.index ?? content.length
  const head = content.slice(0, end)
  const gap = head === '' || head.endsWith('\n') ? '' : '\n'
  const added = path.endsWith('.json') ? `${JSON.stringify(value, null, 2)}\n` : stringify(value)
  const filled = head + (gap + added).replaceAll('\n', lineEndOf(text)) + content.slice(end)
  if (parseDocument(filled).errors.length > 0) throw new ValueError('It holds no keys to add to. Empty the file first.')
  return text.startsWith('\uFEFF') ? `\uFEFF${filled}` : filled
}

/** Merges a patch into a YAML or JSON text, and keeps every other byte. A list in the patch stands for the whole list. */
export function mergeInto(path: string, text: string, patch: JsonObject): string {
  const current = parse(withoutBom(text)) as Json
  return current === null ? fill(path, text, patch) : rewrite(path, text, [], current, merged(current, patch))
}

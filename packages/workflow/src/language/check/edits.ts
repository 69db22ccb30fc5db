import { messageOf } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import { type Edit, EDIT_KEYS, PATH_VERBS, verbsOf } from '../change/edit.ts'
import { splitPath } from '../change/render.ts'
import type { Finding, Path } from '../problem.ts'

/** Whether the keys of each edit make sense together. */
export function checkEdits(edits: Edit[], path: Path): Finding[] {
  return edits.flatMap((edit, index) => [...checkEdit(edit as JsonObject, [...path, index], index)])
}

function* checkEdit(edit: JsonObject, path: Path, index: number): Generator<Finding> {
  const atKey = (key: string, message: string): Finding => ({ path: [...path, key], atKey: true, message })
  const [verb, second] = verbsOf(edit)
  if (!verb) return yield { path, message: `An edit needs one of: ${Object.keys(EDIT_KEYS).join(', ')}.` }
  if (second) return yield atKey(second, `An edit does one thing, but this has ${verb} and ${second}. Split it.`)

  const { needs, takes } = EDIT_KEYS[verb]
  const allowed: string[] = [...needs, ...takes]
  for (const key of needs) if (!(key in edit)) yield atKey(verb, `"${verb}" needs "${key}" beside it.`)
  for (const key of Object.keys(edit)) {
    if (key === verb || allowed.includes(key)) continue
    yield atKey(key, `"${key}" does nothing on "${verb}", which takes ${allowed.join(', ') || 'no other key'}.`)
  }

  const [anchor, other] = ['before', 'after', 'at', 'among'].filter((key) => key in edit)
  if (other && anchor !== 'at') yield atKey(other, `"${anchor}" already says where it goes. Remove "${other}".`)
  if (edit.unique === true) yield atKey('unique', 'Give "unique" the words that must not be there yet, or false.')
  if (verb === 'create' && index > 0) yield atKey(verb, '"create" must be the first edit.')
  for (const key of verb === 'set' && !edit.new ? ['at', 'parents'] : []) {
    if (key in edit) yield atKey(key, `"${key}" is for a new key. Write "new: true" beside it.`)
  }
  const keyPath = edit[verb]
  try {
    if (PATH_VERBS.includes(verb) && typeof keyPath === 'string') splitPath(keyPath)
  } catch (error) {
    yield { path: [...path, verb], message: messageOf(error) }
  }
}

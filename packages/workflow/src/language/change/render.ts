import { type Json, type JsonObject, mapStrings, mapValues } from '@crystra/host-kit/json'
import type { Lookup } from '../expression/expression.ts'
import { compileTemplate, renderText, renderValue, toText, wholeExpression } from '../expression/template.ts'
import { ValueError } from '../value-error.ts'
import { type Edit, type KeyPath, PATH_VERBS, type Segment } from './edit.ts'
import { isSegment, segmentsOf } from './key-path.ts'

/** Stands for an expression while a path is split. It is a noncharacter, which no path holds. */
const HOLE = '\uFFFF'

/** A path is split before its expressions are filled in, so a dot or a bracket in a value is part of one key. */
export function splitPath(source: string): Segment[] {
  const segments = segmentsOf(compileTemplate(source).literals.join(HOLE))
  if (segments.some((segment) => typeof segment === 'object' && Object.keys(segment).join().includes(HOLE))) {
    throw new ValueError('In [field=value], only the value can hold ${{ }}.')
  }
  return segments
}

function fillPath(path: KeyPath, lookup: Lookup): Json {
  if (typeof path !== 'string') return renderValue(path, lookup)
  const whole = wholeExpression(path)
  if (whole) return [whole.evaluate(lookup)].flat()
  const texts = compileTemplate(path).expressions.map((expression) => toText(expression.evaluate(lookup), expression))
  return mapStrings(splitPath(path), (text) => text.replaceAll(HOLE, () => texts.shift() ?? ''))
}

function renderPath(path: KeyPath, lookup: Lookup): Segment[] {
  const segments = fillPath(path, lookup) as Json[]
  if (segments.every(isSegment)) return segments
  throw new ValueError(`${JSON.stringify(segments)} is not a path. Each part must be a key or a position.`)
}

/** Fills in an edit's expressions. A `value` keeps its type, and everything else is text. */
export function renderEdit(edit: Edit, lookup: Lookup): Edit {
  return mapValues(edit as JsonObject, (source, key): Json => {
    if (key === 'value') return renderValue(source, lookup)
    if (PATH_VERBS.includes(key)) return renderPath(source as KeyPath, lookup)
    return mapStrings(source, (text) => renderText(text, lookup))
  }) as Edit
}

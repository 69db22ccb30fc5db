import { isObject, type Json } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import type { KeyPath, Segment } from './edit.ts'

const QUOTED = String.raw`"[^"]*"|'[^']*'`
/** A key after a dot, or in brackets a position, a quoted key or `field=value`. */
const SEGMENT = new RegExp(
  String.raw`(?:^|\.)(?<key>${QUOTED}|[^.[\]]+)|\.?\[(?:(?<field>[^=\]"']+)=)?(?<inside>${QUOTED}|[^\]]+)\]`,
  'gy',
)

const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/s, '$2')

export function segmentsOf(path: KeyPath): Segment[] {
  if (typeof path !== 'string') return path
  if (path === '.') return []
  const matches = [...path.matchAll(SEGMENT)]
  if (path === '' || matches.map(([source]) => source).join('') !== path) {
    throw new ValueError('This is not a path. Write one such as a.b, a[0].b, a[name=x].b or a["key.with.dots"].')
  }
  return matches.map(({ groups: { key, field, inside = '' } = {} }) =>
    field === undefined ? unquoted(key ?? inside) : { [field]: unquoted(inside) },
  )
}

export const isSegment = (value: Json): value is Segment =>
  typeof value === 'string' || typeof value === 'number' || isObject(value)

/** The path as a person would write it. */
export function showPath(segments: Segment[]): string {
  const show = (segment: Segment): string => {
    if (!isObject(segment)) return /^[^.[\]\s]+$/.test(String(segment)) ? `.${segment}` : `[${JSON.stringify(segment)}]`
    return Object.entries(segment)
      .map(([field, value]) => `[${field}=${String(value)}]`)
      .join('')
  }
  return segments.map(show).join('').replace(/^\./, '')
}

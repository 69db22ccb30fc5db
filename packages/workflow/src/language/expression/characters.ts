// The library counts UTF-16 units in positions, but code points in size(). These count code points throughout.
import { REPLACEMENT, UNDECODABLE } from '../undecodable.ts'
import { ValueError } from '../value-error.ts'
import { count } from './numbers.ts'

const sizeOf = (text: string): number => text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0)

/** The offset, in UTF-16 units, of the character at a position. */
function offsetOf(text: string, position: number): number {
  let offset = 0
  for (let left = count(position); left > 0; left--) {
    if (offset >= text.length)
      throw new ValueError(`position ${position} is out of range, since the text has ${sizeOf(text)} characters`)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1
  }
  return offset
}

const positionOf = (text: string, offset: number): bigint => BigInt(offset < 0 ? -1 : sizeOf(text.slice(0, offset)))

export function substring(text: string, start: number, end?: number): string {
  if (end !== undefined && end < start) throw new ValueError(`the end, ${end}, comes before the start, ${start}`)
  return text.slice(offsetOf(text, start), end === undefined ? undefined : offsetOf(text, end))
}

export function indexOf(text: string, part: string, from = 0): bigint {
  return positionOf(text, text.indexOf(part, offsetOf(text, from)))
}

export function lastIndexOf(text: string, part: string, from?: number): bigint {
  return positionOf(text, text.lastIndexOf(part, from === undefined ? undefined : offsetOf(text, from)))
}

/** With a `limit`, the last part keeps the rest of the text. A negative one is no limit. */
export function split(text: string, separator: string, limit = -1): string[] {
  const parts = separator === '' ? [...text] : text.split(separator)
  if (limit < 0 || parts.length <= count(limit)) return parts
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)]
}

/** Replacing U+FFFD also replaces what is shown as it, which is how a workflow gives up bytes that were not UTF-8. */
export function replace(text: string, from: string, to: string): string {
  if (from === '') throw new ValueError('the text to replace is empty')
  return text.split(from === REPLACEMENT ? new RegExp(`[${UNDECODABLE}${REPLACEMENT}]`, 'u') : from).join(to)
}

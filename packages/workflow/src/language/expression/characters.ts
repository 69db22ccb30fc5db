// The library counts UTF-16 units in positions, but code points in size(). These count code points throughout.
import { REPLACEMENT, UNDECODABLE } from '../undecodable.ts'
import { ValueError } from '../value-error.ts'
import { charge } from './budget.ts'
import { count } from './numbers.ts'
import { allowedSize, ITEM_SIZE } from './size.ts'

export function lengthOf(text: string): number {
  let length = 0
  for (let at = 0; at < text.length; length++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1
  return length
}

/** At worst, a search compares much of a long part at each place in the text. */
const chargeForSearch = (text: string, part: string): void => charge((text.length * Math.floor(part.length / 256)) / 8)

/** Counting characters is slower than searching them. */
const chargeForCounting = (length: number): void => charge(length / 16)

function search(text: string, part: string, from = 0): number {
  chargeForSearch(text, part)
  const found = text.indexOf(part, from)
  charge(((found < 0 ? text.length : found) - from + part.length) / 64)
  return found
}

export const contains = (text: string, part: string): boolean => search(text, part) >= 0

/** The offset, in UTF-16 units, of the character at a position. */
function offsetOf(text: string, position: number): number {
  chargeForCounting(Math.min(count(position), text.length))
  let offset = 0
  for (let left = count(position); left > 0; left--) {
    if (offset >= text.length)
      throw new ValueError(`position ${position} is out of range, since the text has ${lengthOf(text)} characters`)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1
  }
  return offset
}

function positionOf(text: string, offset: number): bigint {
  if (offset < 0) return -1n
  chargeForCounting(offset)
  return BigInt(lengthOf(text.slice(0, offset)))
}

export function substring(text: string, start: number, end?: number): string {
  if (end !== undefined && end < start) throw new ValueError(`the end, ${end}, comes before the start, ${start}`)
  return text.slice(offsetOf(text, start), end === undefined ? undefined : offsetOf(text, end))
}

export function indexOf(text: string, part: string, from = 0): bigint {
  return positionOf(text, search(text, part, offsetOf(text, from)))
}

export function lastIndexOf(text: string, part: string, from?: number): bigint {
  // A search from the end has no way to skip ahead.
  charge((text.length * part.length) / 128)
  return positionOf(text, text.lastIndexOf(part, from === undefined ? undefined : offsetOf(text, from)))
}

/** With a `limit`, the last part keeps the rest of the text. A negative one is no limit. */
export function split(text: string, separator: string, limit = -1): string[] {
  chargeForSearch(text, separator)
  if (separator === '') allowedSize(text.length * ITEM_SIZE)
  const parts = separator === '' ? [...text] : text.split(separator)
  if (limit < 0 || parts.length <= count(limit)) return parts
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)]
}

/** Replacing U+FFFD also replaces what is shown as it, which is how a workflow gives up bytes that were not UTF-8. */
export function replace(text: string, from: string, to: string): string {
  if (from === '') throw new ValueError('the text to replace is empty')
  chargeForSearch(text, from)
  const parts = text.split(from === REPLACEMENT ? new RegExp(`[${UNDECODABLE}${REPLACEMENT}]`, 'u') : from)
  allowedSize(text.length + (parts.length - 1) * (to.length - from.length))
  return parts.join(to)
}

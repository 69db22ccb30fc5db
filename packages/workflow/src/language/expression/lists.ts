import { isObject } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import { describeValue, isNumber } from './numbers.ts'

/** An item with the key that orders it. */
export type Keyed = [key: unknown, item: unknown]

export function itemAt(list: unknown[], position: 0 | -1): unknown {
  if (list.length === 0) throw new ValueError('the list is empty')
  return list.at(position)
}

export function only(list: unknown[]): unknown {
  if (list.length !== 1) throw new ValueError(`expected exactly one item, but the list has ${list.length}`)
  return list[0]
}

export function keyByField(list: unknown[], field: string): Keyed[] {
  return list.map((item) => {
    const ownField = isObject(item) && Object.hasOwn(item, field) ? item[field] : undefined
    const key: unknown = item instanceof Map ? item.get(field) : ownField
    if (key === undefined) throw new ValueError(`an item has no "${field}"`)
    return [key, item]
  })
}

/** Stable. Text is ordered by code unit, so no locale changes the result. */
export function sortKeyed(list: Keyed[], direction: 1 | -1 = 1): unknown[] {
  return list.toSorted(([a], [b]) => direction * compare(a, b)).map(([, item]) => item)
}

function compare(a: unknown, b: unknown): number {
  if (typeof a === 'string' && typeof b === 'string') return a < b ? -1 : Number(a > b)
  if (isNumber(a) && isNumber(b)) return a < b ? -1 : Number(a > b)
  throw new ValueError(
    `only numbers, or only texts, can be ordered, but got ${describeValue(b)} and ${describeValue(a)}`,
  )
}

const NOTHING_FOUND =
  /^(?:(?:no|0|zero) .{0,60}\b(?:found|match(?:es|ed|ing)?|results?)\b.{0,80}|no (?:match(?:es|ing)?|results?)\b.{0,80}|(?:nothing|none)(?: found)?\.?|(?:没有|未)(?:找到|发现|匹配).{0,40})$/i

export function saysNothingFound(value: unknown): boolean {
  return typeof value === 'string' && NOTHING_FOUND.test(value.trim())
}

/** A tool's list, where the tool may say in words that it is empty. Any other text is an error, not an empty list. */
export function items(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (saysNothingFound(value)) return []
  throw new ValueError(`expected a list, but got ${describeValue(value)}`)
}

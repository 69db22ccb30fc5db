import { isObject, type Json } from '@crystra/host-kit/json'

export type Scalar = string | number | boolean

export const isScalar = (value: unknown): value is Scalar => ['string', 'number', 'boolean'].includes(typeof value)

/** Each scalar in a value, with the name of the nearest key above it. */
export function leavesOf(
  value: Json | undefined,
  key = '',
  found: [key: string, text: string][] = [],
): [string, string][] {
  if (isScalar(value)) found.push([key, String(value)])
  else if (Array.isArray(value)) for (const item of value) leavesOf(item, key, found)
  else if (isObject(value)) for (const [name, item] of Object.entries(value)) leavesOf(item, name, found)
  return found
}

export const textOf = (value: Json | undefined): string =>
  leavesOf(value)
    .map(([, text]) => text)
    .join('\n')

export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)]

export const defined = <Item>(items: (Item | undefined)[]): Item[] => items.filter((item) => item !== undefined)

export function mostCommon<Item>(items: Item[]): Item | undefined {
  return [...Map.groupBy(items, (item) => item)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0]
}

export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** The first of `name`, `name_2`, … that is free. It is then taken. */
export function claimName(wanted: string, taken: Set<string>): string {
  const plain =
    wanted
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '_')
      .replace(/^[_\d]+|_$/g, '') || 'value'
  const base = RESERVED.has(plain) ? `${plain}_name` : plain
  let name = base
  for (let count = 2; taken.has(name); count++) name = `${base}_${count}`
  taken.add(name)
  return name
}

const RESERVED = new Set(
  'as break const continue else false for function if import in let loop namespace null package return true var void while constructor'.split(
    ' ',
  ),
)

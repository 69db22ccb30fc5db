import { isObject, type Json } from '@crystra/host-kit/json'
import { distinct, isScalar, type Scalar } from '../../evidence/leaves.ts'
import { DATE, DATE_TIME, member } from './term.ts'

/** A scalar inside the items of a list, or the item itself. */
export interface Field {
  name: string
  kind: 'text' | 'number' | 'date' | 'date-time' | 'boolean'
  seen: Scalar[]
  cel(item: string): string
  of(item: Json): Json
}

const MOST_FIELDS = 40
export const DECIMAL = /^-?(?:0|[1-9]\d{0,11})(?:\.\d+)?$/

function pathsIn(value: Json, depth: number): string[][] {
  if (!isObject(value)) return isScalar(value) ? [[]] : []
  return depth === 0
    ? []
    : Object.entries(value).flatMap(([key, item]) => pathsIn(item, depth - 1).map((path) => [key, ...path]))
}

function kindOf(seen: Scalar[]): Field['kind'] {
  if (seen.every((value) => typeof value === 'boolean')) return 'boolean'
  if (seen.every((value) => typeof value === 'number')) return 'number'
  if (seen.every((value) => DATE.test(String(value)))) return 'date'
  return seen.every((value) => DATE_TIME.test(String(value))) ? 'date-time' : 'text'
}

/** A number that is kept as text is a field twice: as it is, and as a number. */
export function fieldsOf(items: Json[]): Field[] {
  const paths = distinct(items.slice(0, 200).flatMap((item) => pathsIn(item, 3).map((path) => JSON.stringify(path))))
  return paths.slice(0, MOST_FIELDS).flatMap((encoded): Field[] => {
    const path = JSON.parse(encoded) as string[]
    const of = (item: Json): Json =>
      path.reduce<Json>((value, key) => (isObject(value) ? (value[key] ?? null) : null), item)
    const cel = (item: string): string => path.reduce(member, item)
    const seen = items.map(of).filter(isScalar)
    const field = { name: path.at(-1) ?? '', kind: kindOf(seen), seen, cel, of }
    const isCode = seen.every((value) => /^\d{6,}$/.test(String(value)))
    if (field.kind !== 'text' || isCode || !seen.every((value) => DECIMAL.test(String(value)))) return [field]
    const asNumber = (item: Json): Json => (of(item) === null ? null : Number(of(item)))
    return [
      field,
      { ...field, kind: 'number', seen: seen.map(Number), cel: (item) => `double(${cel(item)})`, of: asNumber },
    ]
  })
}

export const isIdentifier = ({ name }: Field): boolean => /(?:^|_)id$|[a-z]Id$/.test(name)

import { isDeepStrictEqual } from 'node:util'
import { isObject, type Json } from '@crystra/host-kit/json'

/** A list's items by their ids or, with none, by their content, so that an insertion is one change. */
function partsOf(value: Json | undefined): Map<string, Json> | undefined {
  if (isObject(value)) return new Map(Object.entries(value))
  if (!Array.isArray(value)) return undefined
  return new Map(
    value.map((item) => [isObject(item) && typeof item.id === 'string' ? item.id : `\0${JSON.stringify(item)}`, item]),
  )
}

/** A line for each thing added (+), removed (-) or changed (~). */
export function differences(before: Json | undefined, after: Json | undefined, path = ''): string[] {
  if (isDeepStrictEqual(before, after)) return []
  if (before === undefined || after === undefined)
    return [`${before === undefined ? '+' : '-'} ${path} ${JSON.stringify(before === undefined ? after : before)}`]
  const [old, now] = [partsOf(before), partsOf(after)]
  if (!old || !now || Array.isArray(before) !== Array.isArray(after))
    return [`~ ${path} ${JSON.stringify(before)} → ${JSON.stringify(after)}`]
  const lines = [...new Set([...old.keys(), ...now.keys()])].flatMap((key) =>
    differences(old.get(key), now.get(key), key.startsWith('\0') ? path : `${path}/${key}`),
  )
  return lines.length > 0 ? lines : [`~ ${path} has its items in another order, or repeated`]
}

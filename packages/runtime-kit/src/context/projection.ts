import { isObject, type Json } from '@crystra/host-kit/json'

function pick(value: Json, paths: string[][]): Json {
  if (Array.isArray(value)) return value.map((item) => pick(item, paths))
  if (!isObject(value) || paths.some((path) => path.length === 0)) return value
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const inner = paths.filter(([head]) => head === key).map((path) => path.slice(1))
    return inner.length > 0 ? [[key, pick(item, inner)] as const] : []
  })
  return Object.fromEntries(entries)
}

/** Only these dotted fields of a JSON text, through any lists. Other text stays as it is. */
export function project(text: string, fields: string[]): string {
  // Ids may be integers too long for a double.
  const keepDigits = (_key: string, value: unknown, { source = '' } = {}): unknown =>
    typeof value === 'number' ? Reflect.apply(Reflect.get(JSON, 'rawJSON'), JSON, [source]) : value
  try {
    return JSON.stringify(
      pick(
        JSON.parse(text, keepDigits) as Json,
        fields.map((field) => field.split('.')),
      ),
    )
  } catch {
    return text
  }
}

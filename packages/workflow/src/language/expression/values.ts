import { isObject, type Json, mapValues } from '@crystra/host-kit/json'
import { Optional } from '@marcbachmann/cel-js'
import { ValueError } from '../value-error.ts'
import { finite } from './numbers.ts'

/** JSON.parse, except that an integer too large for a number stays its digits, as text. */
export function parseJson(text: string): Json {
  if (!/\d{16}/.test(text)) return JSON.parse(text) as Json
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) => {
    const losesDigits =
      typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? '')
    return losesDigits ? context?.source : value
  }) as Json
}

const converted = new WeakMap<object, unknown>()

/** CEL tells a map by its `constructor`, so an object with a key of that name has to become a Map. */
export function toCel(value: Json): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (!converted.has(value)) converted.set(value, convert(value))
  return converted.get(value)
}

function convert(value: Json): unknown {
  if (!hasConstructorKey(value) || typeof value !== 'object' || value === null) return value
  return Array.isArray(value) ? value.map(toCel) : new Map(Object.entries(mapValues(value, toCel)))
}

function hasConstructorKey(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (converted.has(value)) return converted.get(value) !== value
  return Object.hasOwn(value, 'constructor') || Object.values(value).some(hasConstructorKey)
}

/** The lists and mappings that expressions have given. A later result that holds one shares it, and makes no copy. */
const results = new WeakSet<object>()

export function toResult(value: unknown): Json {
  const result = fromCel(value)
  if (typeof result === 'object' && result !== null) results.add(result)
  return result
}

/** What an expression gave, as JSON. */
export function fromCel(value: unknown): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
  if (typeof value === 'number') return value === 0 ? 0 : finite(value)
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  if (results.has(value as object)) return value as Json
  if (Array.isArray(value)) return value.map(fromCel)
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [String(key), fromCel(item)]))
  if (value instanceof Date) return value.toISOString()
  if (value instanceof Optional) {
    if (!value.hasValue()) throw new ValueError('the value is missing. Give it a default with .orValue(…)')
    return fromCel(value.value())
  }
  if (typeof value === 'object' && [null, Object.prototype].includes(Object.getPrototypeOf(value) as object | null)) {
    return mapValues(value as Record<string, unknown>, fromCel)
  }
  throw new ValueError('the result is not a JSON value')
}

/** What an MCP tool said: its text, parsed if that is JSON. Any other value stays as it is. */
export function contentOf(value: Json): Json {
  if (!isObject(value) || !Array.isArray(value.content)) return value
  const text = value.content.map((block) => (isObject(block) ? (block.text ?? '') : '')).join('\n')
  try {
    return parseJson(text)
  } catch {
    return text
  }
}

// Most inputs have a schema of a few plain keywords, and a value that fits it. Seeing that needs no Ajv, which takes
// longer to load than the rest of a short run. Whatever is in doubt is left to Ajv, which also words every fault.
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { Check } from 'typebox/schema'
import { TEXT_FORMATS } from './formats.ts'

const TYPES = new Set<Json>(['string', 'number', 'integer', 'boolean', 'array', 'object'])

const isText = (value: Json): boolean => typeof value === 'string'
const isScalar = (value: Json): boolean => isText(value) || typeof value === 'boolean' || Number.isFinite(value)

/** The keywords that both validators read alike, each with a test that it is well formed. */
const PLAIN_KEYWORDS = new Map<string, (argument: Json) => boolean>([
  ['type', (type) => TYPES.has(type)],
  ['title', isText],
  ['description', isText],
  ['default', () => true],
  ['enum', (choices) => Array.isArray(choices) && choices.length > 0 && choices.every(isScalar)],
  ['minimum', Number.isFinite],
  ['maximum', Number.isFinite],
  ['minItems', Number.isInteger],
  ['maxItems', Number.isInteger],
  ['format', (name) => typeof name === 'string' && TEXT_FORMATS.has(name)],
  ['items', (items) => isObject(items) && !('format' in items) && isPlainSchema(items)],
])

/** Whether a schema has only plain keywords, and so is sure to be valid. */
export function isPlainSchema(schema: JsonObject): boolean {
  return Object.entries(schema).every(([keyword, argument]) => PLAIN_KEYWORDS.get(keyword)?.(argument))
}

export function plainlyFits(schema: JsonObject, value: Json): boolean {
  if (!isPlainSchema(schema)) return false
  const { format, ...rest } = schema
  const fitsFormat = typeof value !== 'string' || (TEXT_FORMATS.get(String(format))?.test(value) ?? true)
  return fitsFormat && Check(rest, value)
}

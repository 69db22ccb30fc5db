import type { Static, TSchema } from 'typebox'
import { Check, Errors } from 'typebox/schema'
import { isObject, type Json, type JsonObject } from './json.ts'

export interface Problem {
  /** Such as `sandbox.rules.files.0`. */
  path: string
  message: string
}

/** What is wrong with a value, by a JSON Schema. */
export function problemsIn(schema: object, value: unknown): Problem[] {
  if (Check(schema, value)) return []
  return Errors(schema, value)[1].flatMap((error): Problem[] => {
    const path = error.instancePath.slice(1).replaceAll('/', '.')
    const node = nodeAt(schema, error.schemaPath)
    if (error.keyword === 'boolean') return []
    if (error.keyword === 'pattern' && node.title) return [{ path, message: `must be ${String(node.title)}` }]
    if (error.keyword === 'additionalProperties')
      return error.params.additionalProperties
        .filter(() => node.additionalProperties === false)
        .map((key) => ({ path: path ? `${path}.${key}` : key, message: 'is not a known key' }))
    const message = error.keyword === 'enum' ? `must be one of ${error.params.allowedValues.join(', ')}` : error.message
    return [{ path, message }]
  })
}

function nodeAt(schema: object, pointer: string): JsonObject {
  const node = pointer
    .split('/')
    .slice(1)
    .reduce<unknown>((parent, key) => Object(parent)[key.replaceAll('~1', '/')], schema)
  return isObject(node) ? node : {}
}

export const describeProblems = (problems: Problem[]): string =>
  problems.map(({ path, message }) => `${path} ${message}`.trim()).join('; ')

/** Each key has its value if that is valid, and otherwise the schema's default. */
export function withDefaults<Schema extends TSchema>(schema: Schema, given: unknown): Static<Schema> {
  const { properties, default: fallback } = schema as { properties?: Record<string, TSchema>; default?: Json }
  if ('patternProperties' in schema && isObject(given)) {
    return Object.fromEntries(
      Object.entries(given).filter(([key, value]) => Check(schema, { [key]: value })),
    ) as Static<Schema>
  }
  if (!properties || fallback !== undefined) return (Check(schema, given) ? given : fallback) as Static<Schema>
  const entries = Object.entries(properties).map(([key, part]) => [
    key,
    withDefaults(part, isObject(given) ? given[key] : undefined),
  ])
  return Object.fromEntries(entries) as Static<Schema>
}

/** YAML reads a key with nothing after it as null, which its writer means as no setting. */
export function withoutEmptyKeys(given: unknown): unknown {
  if (!isObject(given)) return given
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) => (value === null ? [] : [[key, withoutEmptyKeys(value)]])),
  )
}

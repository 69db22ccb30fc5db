import type { Static, TSchema } from 'typebox'
import { Check } from 'typebox/schema'
import { isObject, type Json } from './json.ts'
import { describeFault, faultsIn } from './schema-faults.ts'

export interface Problem {
  /** Such as `sandbox.rules.files.0`. */
  path: string
  message: string
}

const MOST_TOLD = 10

/** What is wrong with a value, by one of Crystra's own JSON Schemas. */
export const problemsIn = (schema: object, value: unknown): Problem[] =>
  faultsIn(schema, value).map((fault) => ({ path: fault.path.join('.'), message: describeFault(fault) }))

/** The problems as one clause, to go inside a sentence. It is empty when there are none. */
export function describeProblems(problems: Problem[]): string {
  const told = problems.slice(0, MOST_TOLD).map(({ path, message }) => `${path} ${message}`.trim())
  return [...told, ...(problems.length > MOST_TOLD ? [`and ${problems.length - MOST_TOLD} more`] : [])].join('; ')
}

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

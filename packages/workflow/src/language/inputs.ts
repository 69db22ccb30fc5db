import { UsageError } from '@crystra/host-kit/errors'
import { type Json, type JsonObject, mapValues } from '@crystra/host-kit/json'
import { suggest } from './suggest.ts'
import { parseJson } from './expression/values.ts'
import { checkValue, describeFindings } from './json-schema.ts'

export type InputSchemas = Record<string, JsonObject>

/** Checks the given values and fills in defaults. Text takes its schema's type. */
export function resolveInputs(schemas: InputSchemas, given: JsonObject): JsonObject {
  const faults = Object.keys(given)
    .filter((name) => !Object.hasOwn(schemas, name))
    .map((name) => `Unknown input "${name}".${suggest(name, Object.keys(schemas))}`)
  const inputs = mapValues(schemas, (schema, name) => {
    const value = Object.hasOwn(given, name) ? given[name] : undefined
    if (value === undefined) {
      if (schema.default === undefined) faults.push(`The input "${name}" is required.`)
      return schema.default ?? null
    }
    // An optional input that was left out is null, and may be passed on as that.
    if (value === null && schema.default === null) return null
    const typed = typeof value === 'string' ? takeType(schema, value) : value
    const findings = checkValue(schema, typed)
    if (findings.length > 0) faults.push(describeFindings(`inputs.${name}`, findings))
    return typed
  })
  if (faults.length > 0) throw new UsageError(faults.join('\n'))
  return inputs
}

/** Text stays text wherever the schema takes it, so 007 and 1.10 survive. */
function takeType(schema: JsonObject, text: string): Json {
  const refusesText = typeof schema.type === 'string' && schema.type !== 'string'
  if (schema.type === 'string' || (!refusesText && checkValue(schema, text).length === 0)) return text
  try {
    return parseJson(asJson(text.trim()))
  } catch {
    return text
  }
}

/** People type True, 08, +5 and .5, which JSON does not have. */
function asJson(text: string): string {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase()
  const [, sign, whole, fraction = ''] = /^([-+]?)(?=\.?\d)(\d*)(\.\d+)?$/.exec(text) ?? []
  return whole === undefined ? text : `${sign === '-' ? sign : ''}${whole.replace(/^0+/, '') || '0'}${fraction}`
}

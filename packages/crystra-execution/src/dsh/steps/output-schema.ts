import { isObject, type Json, type JsonObject, mapValues } from '@crystra/host-kit/json'
import type { ObjectJsonSchema } from '@deepseek-ai/dsh-tools'
import { parseJson } from '@crystra/workflow/language/expression/values'
import { checkValue, describeFindings } from '@crystra/workflow/language/json-schema'

export type Checked = { value: Json } | { fault: string }

/** An agent step's `output`, as the host's structured_output tool carries it: always an object, in a subset of JSON Schema. */
export class OutputSchema {
  private readonly schema: JsonObject
  private readonly isWrapped: boolean

  constructor(schema: JsonObject) {
    this.schema = schema
    this.isWrapped = schema.type !== 'object' && !(schema.type === undefined && schema.properties)
  }

  forHost(): ObjectJsonSchema {
    const object = this.isWrapped ? { properties: { value: this.schema }, required: ['value'] } : this.schema
    return loosen({ ...object, type: 'object' }) as unknown as ObjectJsonSchema
  }

  instruction(): string {
    return `Your answer${this.isWrapped ? ', given as "value",' : ''} must fit this JSON Schema:\n${JSON.stringify(this.schema)}`
  }

  checkArguments(args: Json): Checked {
    const value = this.isWrapped && isObject(args) ? args.value : args
    return value === undefined ? { fault: '"value" is missing.' } : this.check(value)
  }

  /** A model that writes the right JSON as text has answered, and need not be paid to say it again. */
  checkText(text: string): Checked {
    try {
      return this.check(parseJson(text.trim().replace(/^```(?:json)?\n([^]*)\n```$/, '$1')))
    } catch {
      return { fault: 'It was text, not a call to structured_output.' }
    }
  }

  private check(value: Json): Checked {
    const findings = checkValue(this.schema, value)
    return findings.length === 0 ? { value } : { fault: describeFindings('answer', findings) }
  }
}

/** Keeps only what the host understands, so the result takes all that the schema does. ajv checks the rest. */
function loosen(schema: Json | undefined): JsonObject {
  if (!isObject(schema)) return {}
  const { type, description, properties, required, items, prefixItems, enum: choices } = schema
  const kept: JsonObject = typeof description === 'string' ? { description } : {}
  if (typeof type !== 'string' || schema.nullable) return kept
  if (type === 'array' && items && !prefixItems) kept.items = loosen(items)
  if (type === 'string' && Array.isArray(choices) && choices.every((choice) => typeof choice === 'string'))
    kept.enum = choices
  if (type === 'object' && isObject(properties)) {
    kept.properties = mapValues(properties, loosen)
    if (Array.isArray(required)) kept.required = required.filter((key) => Object.hasOwn(properties, String(key)))
  }
  return { type, ...kept }
}

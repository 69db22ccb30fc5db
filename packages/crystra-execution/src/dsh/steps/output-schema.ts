import { isObject, type Json, type JsonObject, mapValues } from '@crystra/host-kit/json'
import type { ToolSchema } from '@deepseek-ai/dsh-llm'
import type { ObjectJsonSchema } from '@deepseek-ai/dsh-tools'
import { parseJson } from '@crystra/workflow/language/expression/values'
import { checkValue, describeFindings } from '@crystra/workflow/language/json-schema'
import { ANSWER_TOOL } from './agent-tools.ts'

export type Checked = { value: Json } | { fault: string }

export const ANSWER_TRIES = 3

/** What the model is told of an answer that does not fit. */
export const correction = (fault: string): string =>
  `That answer was not accepted. ${fault} Call ${ANSWER_TOOL} with a corrected one.`

export const noAnswerFits = (lastFault: string): string =>
  `The model gave no answer that fits "output" in ${ANSWER_TRIES} tries. ${lastFault}`

/** Providers refuse these at the top of a tool's parameters. */
const COMBINATORS = ['anyOf', 'oneOf', 'allOf', 'not', 'enum']

/** An agent step's `output`, as the host's structured_output tool carries it: always an object, in a subset of JSON Schema. */
export class OutputSchema {
  private readonly schema: JsonObject
  private readonly isWrapped: boolean

  constructor(schema: JsonObject) {
    this.schema = schema
    this.isWrapped = schema.type !== 'object' && !(schema.type === undefined && schema.properties)
  }

  forHost(): ObjectJsonSchema {
    return loosen(this.asObject()) as unknown as ObjectJsonSchema
  }

  /** The schema is sent once, as the tool's parameters. Only one that a provider might refuse there is spelled out. */
  forDirectRequest(): { instruction: string; answerTool: Omit<ToolSchema, 'name'> } {
    const whole = this.asObject()
    const fitsTool = !COMBINATORS.some((key) => key in whole) && !/"\$(?:ref|dynamicRef)":/.test(JSON.stringify(whole))
    return {
      instruction: [`Answer by calling ${ANSWER_TOOL}.`, ...(fitsTool ? [] : [this.instruction()])].join(' '),
      answerTool: { description: 'Hands in the answer.', parameters: fitsTool ? whole : loosen(whole) },
    }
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

  private asObject(): JsonObject {
    const object = this.isWrapped ? { properties: { value: this.schema }, required: ['value'] } : this.schema
    return { properties: {}, ...object, type: 'object' }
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

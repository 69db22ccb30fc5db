import { messageOf } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import { didYouMean } from '../suggest.ts'
import type { InputSchemas } from '../inputs.ts'
import { checkValue } from '../json-schema.ts'
import { isPlainSchema } from '../plain-schema.ts'
import type { Finding, Path } from '../problem.ts'

const COMMON_KEYWORDS =
  'type default description enum pattern format items properties required minimum maximum minLength maxLength'.split(
    ' ',
  )

/** Whether a JSON Schema written in a workflow is one, and whether its default fits it. */
export function checkSchema(schema: JsonObject, path: Path): Finding[] {
  // A null default is how an input is left optional.
  const hasDefault = schema.default !== undefined && schema.default !== null
  if (!hasDefault && isPlainSchema(schema)) return []
  try {
    const faults = checkValue(schema, schema.default ?? null)
    if (!hasDefault) return []
    return faults.map(({ message }) => ({
      path: [...path, 'default'],
      message: `The default does not fit. ${message}`,
    }))
  } catch (error) {
    const keyword = /unknown keyword: "(.+)"/.exec(messageOf(error))?.[1]
    if (keyword) {
      return [
        {
          path,
          near: keyword,
          message: `Unknown JSON Schema key "${keyword}".${didYouMean(keyword, COMMON_KEYWORDS)}`,
        },
      ]
    }
    const advice = typeof schema.required === 'boolean' ? ' An input is required unless it has a default.' : ''
    return [{ path, message: `Invalid JSON Schema: ${messageOf(error)}.${advice}` }]
  }
}

export function checkInputSchemas(inputs: InputSchemas | undefined, path: Path): Finding[] {
  return Object.entries(inputs ?? {}).flatMap(([name, schema]) => checkSchema(schema, [...path, name]))
}

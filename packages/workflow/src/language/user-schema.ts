// The validator of the schemas that users write. Ajv can refuse a faulty schema, and can match patterns with RE2.
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { type Fault, keysOf } from '@crystra/host-kit/schema-faults'
import formats from 'ajv-formats'
import { Ajv2020, type ErrorObject } from 'ajv/dist/2020.js'
import { RE2JS } from 're2js'
import { TEXT_FORMATS } from './formats.ts'
import { memoize } from './memoize.ts'

/** RE2, so that a user's pattern cannot backtrack for hours on a value. */
const linearRegExp = Object.assign(
  (pattern: string) => {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern))
    return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern }
  },
  { code: 'linearRegExp' },
)

let userAjv: Ajv2020 | undefined

function createUserAjv(): Ajv2020 {
  const code = { optimize: false, regExp: linearRegExp }
  const ajv = formats.default(
    new Ajv2020({
      allErrors: true,
      verbose: true,
      allowUnionTypes: true,
      strictTypes: false,
      logger: false,
      meta: false,
      validateSchema: false,
      code,
    }),
  )
  // People give a time of day with no offset.
  ajv.addFormat('time', formats.default.get('iso-time'))
  for (const [name, { test }] of TEXT_FORMATS) ajv.addFormat(name, test)
  return ajv
}

const compileUserSchema = memoize((source) => {
  const { $schema: _draft, ...schema } = JSON.parse(source) as JsonObject
  userAjv ??= createUserAjv()
  try {
    return userAjv.compile(schema)
  } finally {
    // Two workflows may use one $id.
    userAjv.removeSchema()
  }
})

/** Throws when the schema itself is invalid. */
export function faultsAgainstUserSchema(schema: JsonObject, value: Json): Fault[] {
  const validate = compileUserSchema(JSON.stringify(schema))
  if (validate(value)) return []
  return (validate.errors ?? []).filter(({ keyword }) => keyword !== 'propertyNames').map(faultOf)
}

function faultOf({ keyword, instancePath, params, propertyName, parentSchema, message = '' }: ErrorObject): Fault {
  const keyOfKeyword: Record<string, string> = {
    required: params.missingProperty,
    additionalProperties: params.additionalProperty,
  }
  const key = keyOfKeyword[keyword] ?? propertyName
  const path = [...keysOf(instancePath), ...(key === undefined ? [] : [key])]
  return { path, isInKey: key !== undefined, keyword, node: isObject(parentSchema) ? parentSchema : {}, message }
}

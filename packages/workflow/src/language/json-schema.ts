import type { Json, JsonObject } from '@crystra/host-kit/json'
import formats from 'ajv-formats'
import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js'
import { RE2JS } from 're2js'
import { DURATION_PATTERN } from './duration.ts'
import { memoize } from './memoize.ts'
import { suggest } from './suggest.ts'
import { TEXT_FORMATS } from './formats.ts'
import type { Finding, Path } from './problem.ts'
import { ID_PATTERN, NAME_PATTERN } from './schema.ts'

const common = { allErrors: true, verbose: true, allowUnionTypes: true, strictTypes: false, logger: false } as const

/** Every command compiles these schemas, and checks only a few documents with them. */
const QUICK_TO_COMPILE = {
  meta: false,
  validateSchema: false,
  strict: false,
  inlineRefs: false,
  code: { optimize: false },
}

/** Compiles one of Crystra's own schemas on first use, and reports a document's faults against it. */
export function documentChecker(schema: object): (data: Json) => Finding[] {
  let validate: ValidateFunction | undefined
  return (data) => {
    validate ??= new Ajv2020({ ...common, ...QUICK_TO_COMPILE }).compile(schema)
    return findingsOf(validate, data)
  }
}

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
  const ajv = formats.default(new Ajv2020({ ...common, meta: false, validateSchema: false, code }))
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

/** Faults of a value against a schema from a workflow. Throws when the schema itself is invalid. */
export function checkValue(schema: JsonObject, value: Json): Finding[] {
  return findingsOf(compileUserSchema(JSON.stringify(schema)), value)
}

/** The faults as one sentence each, named from `root`. */
export function describeFindings(root: string, findings: Finding[]): string {
  return findings
    .slice(0, 10)
    .map(({ path, message }) => `${[root, ...path].join('.')}: ${message}`)
    .join(' ')
}

function findingsOf(validate: ValidateFunction, data: Json): Finding[] {
  if (validate(data)) return []
  return (validate.errors ?? []).filter((error) => error.keyword !== 'propertyNames').map(toFinding)
}

const PATTERN_ADVICE: Record<string, string> = {
  [ID_PATTERN]: 'Use only letters, digits and "_", and do not start with a digit.',
  [NAME_PATTERN]: 'Use only letters, digits, "-" and "_".',
  [DURATION_PATTERN]: 'Write a duration such as 500ms, 30s, 5m, 2h or 1d.',
  '^any$': 'Write a list of exit codes, or "any".',
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a mapping',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
}

function toFinding(error: ErrorObject): Finding {
  const path: Path = error.instancePath
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
  const params = error.params as Record<string, unknown>
  const schema = error.parentSchema as { properties?: object; pattern?: string } | undefined
  const advice = PATTERN_ADVICE[schema?.pattern ?? '']
  const got = JSON.stringify(error.data)?.slice(0, 60)
  if (error.keyword === 'additionalProperties') {
    const key = String(params.additionalProperty)
    const known = Object.keys(schema?.properties ?? {}).filter((name) => name !== '$schema')
    return {
      path: [...path, key],
      atKey: true,
      message: `Unknown key "${key}".${suggest(key === 'name' && known.includes('id') ? 'id' : key, known)}`,
    }
  }
  if (error.keyword === 'required') return { path, message: `"${String(params.missingProperty)}" is missing.` }
  if (error.keyword === 'enum') {
    const allowed = (params.allowedValues as Json[]).map(String)
    return { path, message: `${got} is not allowed.${suggest(String(error.data), allowed)}` }
  }
  const format = error.keyword === 'format' && TEXT_FORMATS.get(String(params.format))
  if (format) return { path, message: `${got} is not allowed. ${format.advice}` }
  if (advice && (error.keyword === 'pattern' || error.keyword === 'type')) {
    const place = error.propertyName === undefined ? { path } : { path: [...path, error.propertyName], atKey: true }
    return { ...place, message: `${got} is not allowed. ${advice}` }
  }
  if (error.keyword === 'type') {
    const types = [params.type].flat().map(String)
    const quote = types.includes('string') && error.data !== null ? ' If it is text, put it in quotes.' : ''
    return {
      path,
      message: `Expected ${types.map((type) => TYPE_NAMES[type] ?? type).join(' or ')}, not ${got}.${quote}`,
    }
  }
  return { path, message: `${got} ${error.message}.` }
}

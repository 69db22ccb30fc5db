import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { Compile } from 'typebox/schema'
import type { RecordInput } from './contract.ts'
import { CoordinatorError } from './errors.ts'

export const ID = {
  type: 'string',
  title: 'up to 200 ASCII letters, digits and _ . : @ / -',
  pattern: '^[\\w.:@/-]{1,200}$',
}
export const LINE = { type: 'string', title: 'one line', maxLength: 200, pattern: '^[^\\p{Cc}\\p{Zl}\\p{Zp}]*$' }
export const NAME = {
  type: 'string',
  title: 'one word of letters, digits, - or _',
  pattern: '^[\\p{L}\\p{N}_-]{1,40}$',
}

const closed = (properties: object, required: string[]): object => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})

const RECORD = closed(
  {
    recordId: ID,
    workstreamId: ID,
    correlationId: ID,
    causationRecordId: ID,
    fromSessionId: ID,
    address: { type: 'object', required: ['kind'], properties: { kind: { enum: ['session', 'workstream'] } } },
    subject: LINE,
    content: { type: 'object', required: ['kind'], properties: { kind: { enum: ['notice', 'request', 'outcome'] } } },
    wake: { type: 'boolean' },
  },
  ['recordId', 'workstreamId', 'correlationId', 'fromSessionId', 'address', 'content'],
)
const TO_SESSION = closed({ kind: {}, sessionId: ID }, ['sessionId'])
const TO_ALL = closed({ kind: {} }, [])
const MESSAGE = closed({ kind: {}, body: { type: 'string', pattern: '\\S' } }, ['body'])
const OUTCOME = closed({ kind: {}, status: { enum: ['succeeded', 'failed'] }, code: ID, body: { type: 'string' } }, [
  'status',
  'code',
])

/** Interpreting the schemas would take a fifth of the time to accept a record. */
const compiled = new WeakMap<object, { Check(value: unknown): boolean }>()

export function requireShape(what: string, schema: object, value: unknown): void {
  if (!compiled.has(schema)) compiled.set(schema, Compile(schema))
  if (compiled.get(schema)?.Check(value)) return
  throw new CoordinatorError('INVALID', `Bad ${what}: ${describeProblems(problemsIn(schema, value))}.`)
}

/** In this order, so that equal records are equal texts. */
const KEYS =
  'recordId workstreamId correlationId causationRecordId fromSessionId address subject content wake kind sessionId status code body'.split(
    ' ',
  )

/** The record as it is stored. */
export function canonicalText(given: RecordInput): string {
  const input = JSON.parse(JSON.stringify(given ?? null)) as RecordInput
  requireShape('record', RECORD, input)
  requireShape('address', input.address.kind === 'session' ? TO_SESSION : TO_ALL, input.address)
  requireShape('content', input.content.kind === 'outcome' ? OUTCOME : MESSAGE, input.content)
  return JSON.stringify({ ...input, wake: input.wake || undefined }, KEYS)
}

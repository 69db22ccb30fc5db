import { expect, test } from 'vitest'
import { describeProblems, problemsIn } from './config.ts'

const closed = (properties: object, more = {}) => ({ type: 'object', properties, additionalProperties: false, ...more })
const said = (schema: object, value: unknown): string => describeProblems(problemsIn(schema, value))
const WORD = { type: 'string', pattern: '^\\w+$', title: 'one word' }

test.each([
  [closed({ a: closed({}) }), { a: { 'x/y': 1, z: 1 } }, 'a.x/y is not a known key; a.z is not a known key'],
  [closed({ a: {}, b: {} }, { required: ['a', 'b'] }), {}, 'a is missing; b is missing'],
  [closed({ a: { type: ['integer', 'array'] } }), { a: 1.5 }, 'a must be a whole number or a list'],
  [closed({ a: { enum: ['x', 1, null] } }), { a: 2 }, 'a must be one of x, 1, null'],
  [closed({ a: { const: '0.1' } }), { a: 0.1 }, 'a must be "0.1"'],
  [closed({ a: WORD, b: WORD }), { a: 'x y', b: 1 }, 'a must be one word; b must be one word'],
  [{ propertyNames: WORD }, { 'x y': 1 }, 'x y must be one word'],
  [{ additionalProperties: { type: 'boolean' } }, { any: 'no' }, 'any must be true or false'],
  [{ items: { $ref: '#/$defs/it' }, $defs: { it: closed({ a: WORD }) } }, [{ a: '' }], '0.a must be one word'],
])('a fault is named by its path (%#)', (schema, value, words) => expect(said(schema, value)).toBe(words))

test('every fault is found, and the first ten are told', () => {
  const [schema, value] = [{ items: { type: 'string' } }, Array(25).fill(0)]

  expect(problemsIn(schema, value)).toHaveLength(25)
  expect(said(schema, value)).toMatch(/; 9 must be text; and 15 more$/)
})

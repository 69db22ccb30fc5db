import type { Json, JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isPlainSchema, plainlyFits } from './plain-schema.ts'
import { faultsAgainstUserSchema } from './user-schema.ts'

const VALUES: Json[] = [
  null,
  true,
  false,
  0,
  -0,
  1,
  -1,
  1.5,
  1e21,
  '',
  '1',
  'a',
  'a b',
  '-a',
  [],
  [1],
  ['a', 'a b'],
  [null],
  {},
]
const value = fc.constantFrom(...VALUES)
const mostly = (...usual: Json[]): fc.Arbitrary<Json> =>
  fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...usual) }, { weight: 1, arbitrary: value })

const KEYWORDS: Record<string, fc.Arbitrary<Json>> = {
  type: mostly('string', 'number', 'integer', 'boolean', 'array', 'object', 'text'),
  title: mostly('A title'),
  description: mostly('A line'),
  default: value,
  enum: fc.array(value, { maxLength: 4 }),
  minimum: mostly(0, 1.5),
  maximum: mostly(1),
  minItems: mostly(1),
  maxItems: mostly(1),
  format: mostly('word', 'path', 'text', 'date'),
  items: mostly({ type: 'string' }, { minimum: 2 }, { format: 'word' }, { typo: 1 }),
}
const schema = fc
  .subarray(Object.entries(KEYWORDS), { maxLength: 3 })
  .chain((some) => fc.record(Object.fromEntries(some)))

test('Ajv accepts every plain schema, and exactly the values that plainly fit it', () => {
  const property = fc.property(schema.filter(isPlainSchema), (plain: JsonObject) => {
    for (const each of VALUES)
      expect([each, plainlyFits(plain, each)]).toEqual([each, faultsAgainstUserSchema(plain, each).length === 0])
  })
  return fc.assert(property, { seed: 22, numRuns: 400 })
})

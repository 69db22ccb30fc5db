import type { Json, JsonObject } from '@crystra/host-kit/json'
import { expect, test } from 'vitest'
import { resolveInputs } from './inputs.ts'

test.each<[JsonObject, Json | undefined, Json]>([
  [{ type: 'string' }, '007', '007'],
  [{}, '1.10', '1.10'],
  [{ type: ['string', 'number'] }, '1.10', '1.10'],
  [{ type: 'integer' }, '08', 8],
  [{ type: 'integer' }, '0', 0],
  [{ type: 'number' }, '-.5', -0.5],
  [{ type: 'number' }, '+5', 5],
  [{ type: ['boolean', 'null'] }, 'True', true],
  [{ enum: [1, 2] }, '2', 2],
  [{ type: 'array' }, '["a", 1]', ['a', 1]],
  [{ type: 'object' }, '{"A": 1}', { A: 1 }],
  [{ type: 'string', format: 'time' }, '09:30:00', '09:30:00'],
  [{ type: 'boolean', default: false }, undefined, false],
  [{ type: 'string', default: null }, undefined, null],
  [{ type: 'string', default: null }, null, null],
])('%j takes %j as %j', (schema, given, expected) => {
  expect(resolveInputs({ x: schema }, given === undefined ? {} : { x: given })).toEqual({ x: expected })
})

test.each<[JsonObject, JsonObject, string]>([
  [{}, { tags: 'a' }, 'Unknown input "tags". Did you mean "tag"?\nThe input "tag" is required.'],
  [{ type: 'string' }, { tag: null }, 'null must be text.'],
  [{ type: 'integer' }, { tag: '' }, 'must be a whole number'],
  [{ type: 'integer' }, { tag: '1.5' }, 'must be a whole number'],
  [{ type: 'integer' }, { tag: '12345678901234567890' }, 'must be a whole number'],
  [{ type: 'boolean' }, { tag: 'maybe' }, 'must be true or false'],
  [{ enum: ['prod', 'dev'] }, { tag: 'prd' }, 'Did you mean "prod"?'],
  [{ type: 'string', format: 'date' }, { tag: '2025-02-30' }, 'Give a date such as 2026-01-31.'],
  [
    { pattern: '^(a+)+$' },
    { tag: `${'a'.repeat(50)}!` },
    'does not have the right form. Give text that looks like "a".',
  ],
  [{ type: 'array', items: { type: 'string' } }, { tag: '["a", 1]' }, 'inputs.tag.1: The value 1 must be text'],
])('%j refuses %j', (schema, given, message) => {
  expect(() => resolveInputs({ tag: schema }, given)).toThrow(message)
})

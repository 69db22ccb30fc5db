import { expect, test } from 'vitest'
import { Secrets } from '../guards/secrets.ts'
import { valueKeeper } from './shown-values.ts'

test('after many large values only their size is kept, and small ones still are', () => {
  const keep = valueKeeper({ secrets: new Secrets(new Map()) })
  const large = 'x'.repeat(100_000)
  const kept = Array.from({ length: 100 }, () => keep(large))
  expect(kept[0]).toBe(large)
  expect(kept.at(-1)).toMatch(/^\(A value of .*, which is not kept\.\)$/)
  expect(keep({ a: 1 })).toEqual({ a: 1 })
})

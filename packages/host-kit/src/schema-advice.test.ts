import { expect, test } from 'vitest'
import { adviceOnPattern } from './schema-advice.ts'

test.each([
  [String.raw`^v\d+\.\d+\.\d+$`, 'Give text that looks like "v1.2.3".'],
  [String.raw`^[A-Z]{2,5}-\d+$`, 'Give text that looks like "ABC-1".'],
  [String.raw`^(?:\w[\w./-]*)?$`, 'Give text that looks like "aabc".'],
  [String.raw`^(feat|fix)/[a-z0-9-]+$`, 'Give text that looks like "feat/abc".'],
  [String.raw`^\d{4}-\d\d$`, 'Give text that looks like "1234-56".'],
  [String.raw`^\d{1,2}(:\d\d)?( ?[ap]m)?$`, 'Give text that looks like "1".'],
  [String.raw`^.+\.json$`, 'Give text that ends with ".json".'],
  ['^https://', 'Give text that starts with "https://".'],
  ['@', 'Give text that holds "@".'],
  ['^(dev|prod)$', 'Give one of these: dev, prod.'],
  [String.raw`^\d{6}$`, 'Give exactly 6 digits.'],
  ['^[^.]+$', 'Use none of these characters: [ . ].'],
  [String.raw`^[a-z\d-]{3,20}$`, 'Use only these characters: [ a-z 0-9 - ]. Give 3 to 20 characters.'],
  [String.raw`^\p{L}+$`, 'Give text that looks like "abc".'],
  [String.raw`^(?=.*\d).{8,}$`, 'The "pattern" in the workflow\'s file says which form it must have.'],
  ['(((a{99}){99}){99}){99}[', 'The "pattern" in the workflow\'s file says which form it must have.'],
])('says %s in words', (pattern, advice) => expect(adviceOnPattern(pattern, undefined)).toBe(advice))

test("prefers the schema's own example", () =>
  expect(adviceOnPattern(String.raw`^APP-\d+$`, ['APP-204'])).toBe('Give text that looks like "APP-204".'))

import { expect, it } from 'vitest'
import { brokenFile } from './parses.ts'

it.each([
  ['flags.json', '{"a": 1, "b": 2}', '{"a": 1, }', 'JSON'],
  ['flags.JSON', '\uFEFF{"a": 1}\r\n', '', 'JSON'],
  ['flags.json', '{"a": 1}', '// note\n{"a": 1}', 'JSON'],
  ['flags.json', '// note\n{"a": 1, "b": 2}', '// note\n{"a": 1, }', 'JSON'],
  ['a.jsonc', '{"a": 1, /* b */}', '{"a": 1', 'JSON'],
  ['ci.yml', 'a: 1\n---\nb: 2\n', 'a: 1\n---\nb: [2\n', 'YAML'],
  ['ci.yaml', 'a: 1\n', 'a: 1\na: 2\n', 'YAML'],
  ['ci.yaml', 'a: &x 1\nb: *x\n', 'b: *x\n', 'YAML'],
  ['Cargo.toml', 'a = 9223372036854775807\n', 'a = 1\na = 2\n', 'TOML'],
])('says that %s broke: %j to %j', (path, before, after, format) => {
  expect(brokenFile(path, before, after)).toMatch(new RegExp(`^${path} is no longer valid ${format}: .+\\.$`))
})

it.each([
  ['flags.json', '{"a": 1}', '\uFEFF{"a": 2}'],
  ['flags.json', '{broken', '{still broken'],
  ['app/tsconfig.base.json', '{}', '{"a": 1, // why\n}'],
  ['stack.yaml', 'a: 1', 'a: !Ref other'],
  ['chart.yaml', 'a: [', 'b: ['],
  ['notes.txt', '{}', '{'],
])('has nothing against %s: %j to %j', (path, before, after) => {
  expect(brokenFile(path, before, after)).toBeUndefined()
})

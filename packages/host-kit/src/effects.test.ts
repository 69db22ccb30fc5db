import { expect, test } from 'vitest'
import { effectOf } from './effects.ts'

test('knows the reading tools, and takes any other for a write', () => {
  expect(effectOf('grep', { pattern: 'a' })).toBe('read')
  expect(effectOf('str_replace_editor', { command: 'view' })).toBe('read')
  for (const tool of ['edit', 'mcp__crm__get_user', 'constructor', 'bash']) expect(effectOf(tool, {})).toBe('write')
  expect(effectOf('bash', { command: 'ls', run_in_background: true })).toBe('write')
})

test('judges a command by its text', () => {
  expect(['ls', 'rm a'].map((command) => effectOf('bash', { command }))).toEqual(['read', 'write'])
})

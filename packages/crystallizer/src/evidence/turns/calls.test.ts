import type { Json } from '@crystra/host-kit/json'
import { expect, test } from 'vitest'
import { likelyEffect, toTraceCalls } from './calls.ts'

const callOf = (tool: string, text: string, args: Json = {}, meta?: Json) =>
  toTraceCalls([{ tool, args, text, meta, isError: false }], 'do it', '/app')[0]

const file = (body: string): string => `<path>/app/a</path>\n<type>file</type>\n<content>\n${body}\n</content>`

test.each<[string, string, Json]>([
  ['bash', 'out\n[stderr]\nerr\n[exit code: 3]', { stdout: 'out', stderr: 'err', exitCode: 3 }],
  ['bash', '(no output)\n[exit code: 1]', { stdout: '', stderr: '', exitCode: 1 }],
  ['bash', '[stderr]\nerr\n', { stdout: '', stderr: 'err', exitCode: 0 }],
  ['bash', '[exit code: 9]\n', { stdout: '[exit code: 9]', stderr: '', exitCode: 0 }],
  [
    'read',
    file('1: x\n\n(End of file - total 1 lines)'),
    { path: '/app/a', offset: 1, lines: [{ number: 1, text: 'x' }], totalLines: 1 },
  ],
  ['glob', 'No files found', { root: '.', paths: [] }],
  ['grep', 'Found 1 match\n\na\nLine 2: x', { matches: [{ path: 'a', lineNumber: 2, line: 'x' }] }],
  ['grep', 'No matches found', { matches: [] }],
  ['write', file('Created file'), { path: '/app/a', operation: 'create', before: null, after: '' }],
  ['other', '{"id": 1}', { id: 1 }],
  ['other', 'Nothing found.', 'Nothing found.'],
])('rebuilds what %s gave from %j', (tool, text, result) => {
  expect(callOf(tool, text)?.result).toEqual(result)
  expect(callOf(tool, text)?.partial).toBeUndefined()
})

test.each<[string, string, Json?]>([
  ['bash', 'tail\n[output truncated; full output: /x]'],
  ['bash', '(no output)\n[timed out after 5ms]\n[killed by signal: SIGTERM]'],
  ['bash', 'a\n[stderr]\nb\n[stderr]\nc'],
  ['read', file('1: x\n\n(Showing lines 1-1 of 9. Use offset=2 to continue.)')],
  ['read', file('1: x\n\n(Output capped. Showing lines 1-1. Use offset=2 to continue.)')],
  ['glob', 'a', { paths: ['a'], truncated: true }],
  ['grep', 'Found 1 match\n\na\nLine 2: x (line truncated)'],
  ['edit', 'The file /app/a has been updated successfully.'],
  ['other', 'a\n\n(Omitted 9 bytes. Full formatted result stored at: /x. Read it.)'],
  ['other', 'a\n\n[... tool result middle pruned ...]\n\nz'],
])('marks as partial what %s gave as %j', (tool, text, meta) => {
  expect(callOf(tool, text, {}, meta)?.partial).toBe(true)
})

test.each([
  ['cd "/app/" && ls', 'ls'],
  ['mv /app/a "/app/b c" /apple && git -C /app log > /app/out', 'mv a "b c" /apple && git -C . log > out'],
  ['echo /app/a >> /app/list', 'echo /app/a >> list'],
  ['cd /app/src && cat /app/a', 'cd /app/src && cat /app/a'],
  ['ln -s /app/a /app/bin/a', 'ln -s /app/a /app/bin/a'],
])('spells %j as %j', (command, relative) => {
  expect(callOf('bash', '', { command, workdir: '/app' })?.args).toEqual({ command: relative })
})

test('makes a path relative, but not text, nor a path that the user typed', () => {
  const args = { file_path: '/app/a', content: '/app/b' }
  expect(callOf('write', '', args)?.args).toEqual({ file_path: 'a', content: '/app/b' })
  expect(toTraceCalls([{ tool: 'write', args, text: '', isError: true }], 'fill /app/a', '/app')).toMatchObject([
    { args, failed: true },
  ])
})

test('takes an unknown tool for a read only when its name says so and nothing else', () => {
  for (const tool of ['mcp__crm__get_user', 'crm.listUsers', 'query']) expect(likelyEffect(tool, {})).toBe('read')
  for (const tool of ['get_or_create_user', 'mcp__search__send', 'getaway'])
    expect(likelyEffect(tool, {})).toBe('write')
  expect(likelyEffect('query', { sql: '\nDELETE FROM users' })).toBe('write')
})

test.each(['think', 'mcp__seq__sequentialthinking', 'TodoWrite', 'update_plan', 'final_answer'])(
  '%s is no part of a chore',
  (tool) => {
    expect(callOf(tool, 'ok', { thought: 'First the file.' })).toBeUndefined()
    expect(likelyEffect(tool, {})).toBe('read')
  },
)

test.each(['mcp__billing__update_plan', 'think_and_send'])('%s is a write', (tool) => {
  expect(callOf(tool, 'ok')?.effect).toBe('write')
})

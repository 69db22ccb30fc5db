import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../testing.ts'
import { parseTraces, readTraceFile } from './trace-file.ts'

const TRACE = { request: 'ping', at: '2026-03-14T09:30:00+08:00', calls: [{ tool: 'send', args: {}, result: null }] }
const user = (content: string): object => ({ role: 'user', content })
const done = { role: 'assistant', content: 'Done.' }
const call = (name: string, args: object): object[] => [
  { role: 'assistant', content: null, tool_calls: [{ id: 'c', function: { name, arguments: JSON.stringify(args) } }] },
  { role: 'tool', tool_call_id: 'c', content: [{ type: 'text', text: '{"id":7}' }] },
]
const parse = (...lines: unknown[]) => parseTraces(lines.map((line) => JSON.stringify(line)).join('\n'), 'f')

test('reads traces oldest first, whatever the BOM, line ends and blank lines', () => {
  const file = join(temporaryFolder(), 'f')
  writeFileSync(
    file,
    `\ufeff${JSON.stringify(TRACE)}\r\n \r\n${JSON.stringify({ ...TRACE, at: '2026-01-01T00:00:00.5Z' })}`,
  )
  expect(readTraceFile(file, 'f').turns).toMatchObject([
    { origin: 'f:3', at: '2026-01-01T00:00:00+00:00' },
    { origin: 'f:1', calls: [{ effect: 'write' }], modelCalls: null },
  ])
})

test('splits a chat into turns', () => {
  const first = [{ role: 'system', content: '' }, user('who'), ...call('get_user', { name: 'Ada' }), done]
  const steered = [user('a'), ...call('send', {}), user('no, b'), done]
  const { turns, leftOut } = parse({ at: TRACE.at, messages: [...first, ...steered] }, [
    user('cut'),
    ...call('send', {}),
  ])
  expect(turns).toMatchObject([
    {
      request: 'who',
      at: TRACE.at,
      modelCalls: 2,
      calls: [{ args: { name: 'Ada' }, result: { id: 7 }, effect: 'read' }],
    },
  ])
  expect(leftOut).toEqual({ steered: 1, 'cancelled or failed': 1 })
})

test.each<[unknown, string]>([
  [7, 'A line must be a trace'],
  [{ ...TRACE, at: '2026-03-14T09:30:00' }, '"at" must be'],
  [{ ...TRACE, at: '2026-02-30T09:30:00Z' }, '"at" must be'],
  [{ ...TRACE, calls: [{ ...TRACE.calls[0], effect: 'none' }] }, 'Call 1: "effect"'],
  [{ ...TRACE, calls: Array(1001).fill(TRACE.calls[0]) }, 'A turn has over 1,000 calls'],
  [JSON.parse('['.repeat(200) + ']'.repeat(200)), 'It is nested more than 100'],
  [[user('a'), { role: 'tool', tool_call_id: 'x' }], 'The "tool_call_id"'],
  [[user('log it'), ...call('send', { day: '2026-03-14' }), done], 'A call holds a date, so add "at"'],
])('names the line of fault %#', (line, message) => {
  expect(() => parse(TRACE, line)).toThrow(`f:2: ${message}`)
})

test('lists every bad line, and quotes none', () => {
  expect(() => parseTraces('password=hunter2\n{', 'f')).toThrow(/^(?!.*hunter2)f:1: .*\nf:2: .*\n2 bad lines/)
})

test('says once that an indented document is not JSON Lines', () => {
  expect(() => parseTraces(JSON.stringify([TRACE], null, 2), 'f')).toThrow(/^f is indented JSON/)
})

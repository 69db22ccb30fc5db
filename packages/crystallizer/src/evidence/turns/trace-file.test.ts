import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../testing.ts'
import { parseTraces, readTraceFile } from './trace-file.ts'
import { declineUndated } from './undated.ts'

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
    call('send', {})[0],
    done,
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

const ARGUMENTS = '{"name":"Ada"}'
const ITEMS = [
  { type: 'reasoning', id: 'rs_1', summary: [] },
  { type: 'function_call', id: 'fc_1', call_id: 'c', name: 'invite', arguments: ARGUMENTS },
  { type: 'function_call_output', call_id: 'c', output: [{ type: 'input_text', text: '{"id":7}' }] },
  { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.', annotations: [] }] },
]
const ASKED = { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'invite Ada' }] }
const LEGACY = [
  { role: 'developer', content: 'Be brief.' },
  user('invite Ada'),
  { role: 'assistant', content: null, function_call: { name: 'invite', arguments: ARGUMENTS } },
  { role: 'function', name: 'invite', content: '{"id":7}' },
]
const BLOCKS = [
  user('invite Ada'),
  {
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: 'Easy.' },
      { type: 'text', text: 'Inviting.' },
      { type: 'tool_use', id: 't', name: 'invite', input: { name: 'Ada' } },
    ],
  },
  { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't', content: '{"id":7}' }] },
]

test.each<[string, unknown[]]>([
  ['the function role', [{ messages: [...LEGACY, done] }]],
  ['a request and its completion', [{ request: { messages: LEGACY }, response: { choices: [{ message: done }] } }]],
  ['a list of Responses items', [[ASKED, ...ITEMS]]],
  ['input and output', [{ input: [ASKED, ...ITEMS.slice(0, 3)], output: ITEMS.slice(3) }]],
  ['input as text', [{ input: 'invite Ada', output: ITEMS }]],
  ['an item on each line', [ASKED, ...ITEMS]],
  ['tool_use blocks', [{ system: 'Be brief.', messages: [...BLOCKS, done] }]],
  ['a list of chats', [[{ messages: [...LEGACY, done] }]]],
  ['a batch job', [{ custom_id: 'a', body: { messages: [...LEGACY, done] } }]],
  ['wrapped messages', [{ type: 'summary' }, ...[...BLOCKS, done].map((message) => ({ type: 'entry', message }))]],
  [
    'wrapped items',
    [{ type: 'session_meta' }, ...[ASKED, ...ITEMS].map((payload) => ({ type: 'response_item', payload }))],
  ],
  ['a log of each request', [LEGACY.slice(0, 3), LEGACY, [...LEGACY, done]]],
])('reads %s', (_, lines) => {
  const calls = [{ tool: 'invite', args: { name: 'Ada' }, result: { id: 7 }, effect: 'write' }]
  expect(parse(...lines).turns).toMatchObject([{ request: 'invite Ada', calls, answer: 'Done.', modelCalls: 2 }])
})

test('a chat may end at its call or its result, unless that failed', () => {
  expect(parse(LEGACY.slice(0, 3)).turns).toMatchObject([{ calls: [{ args: { name: 'Ada' }, partial: true }] }])
  expect(parse(BLOCKS).turns).toMatchObject([{ calls: [{ result: { id: 7 } }] }])
  const failed = [...LEGACY.slice(0, 3), { role: 'function', name: 'invite', content: 'Error: no' }]
  expect(parse(failed).leftOut).toEqual({ 'cancelled or failed': 1 })
})

test('leaves out a turn that cannot be done again, or whose request is elsewhere', () => {
  const searched = [ASKED, { type: 'web_search_call', id: 'ws_1', status: 'completed' }, ...ITEMS]
  const continued = { previous_response_id: 'resp_1', input: ITEMS.slice(2, 3), output: ITEMS.slice(3) }
  expect(parse(searched, continued).leftOut).toEqual({ "used a provider's built-in tool": 1, 'logged in part': 1 })
})

test.each(['2026-03-14', '14/03/2026', '20260314', 'March 14, 2026', '1773567000', '1773567000000'])(
  'with no time, %s declines its chore',
  (day) => {
    const chat = (request: string): object[] => [user(request), ...call('send', { day }), done]
    const { turns } = parse(chat(`log ${day}`), { ...TRACE, at: undefined }, chat('log it'))
    expect(declineUndated(turns)?.reason).toContain('Add "at" to f:3: ')
    expect(declineUndated(turns.slice(0, 2))).toBeUndefined()
  },
)

test.each<[unknown, string]>([
  [7, 'A line must be a trace'],
  [{ ...TRACE, at: '2026-03-14T09:30:00' }, '"at" must be'],
  [{ ...TRACE, at: '2026-02-30T09:30:00Z' }, '"at" must be'],
  [{ ...TRACE, calls: [{ ...TRACE.calls[0], effect: 'none' }] }, 'Call 1: "effect"'],
  [{ ...TRACE, calls: Array(1001).fill(TRACE.calls[0]) }, 'A turn has over 1,000 calls'],
  [JSON.parse('['.repeat(200) + ']'.repeat(200)), 'It is nested more than 100'],
  [[user('a'), { role: 'tool', tool_call_id: 'x' }], 'The "tool_call_id"'],
  [[user('a'), { role: 'robot' }], 'Message 2 needs a "role"'],
])('names the line of fault %#', (line, message) => {
  expect(() => parse(TRACE, line)).toThrow(`f:2: ${message}`)
})

test('lists every bad line, and quotes none', () => {
  expect(() => parseTraces('password=hunter2\n{', 'f')).toThrow(/^(?!.*hunter2)f:1: .*\nf:2: .*\n2 bad lines/)
})

test('reads one indented document, and says once that several are not JSON Lines', () => {
  const read = (value: unknown) => parseTraces(JSON.stringify(value, null, 2), 'f').turns
  expect(read([TRACE, { ...TRACE, request: 'pong' }])).toMatchObject([{ origin: 'f, item 1' }, { origin: 'f, item 2' }])
  expect(read({ messages: [...LEGACY, done] })).toMatchObject([{ request: 'invite Ada' }])
  expect(read([...LEGACY, done])).toMatchObject([{ request: 'invite Ada' }])
  expect(() => parseTraces(JSON.stringify(TRACE, null, 2).repeat(2), 'f')).toThrow(/^f is indented, but/)
})

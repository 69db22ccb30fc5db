import { expect, test } from 'vitest'
import { mendLog } from './mend-log.ts'

const IN_TURN = ['turn/start', {}]
const text = (words) => [{ type: 'text', text: words }]
const nested = (type, subCallId, parentCallId = 'c', args = {}) => [
  `tool/code-dispatch${type}`,
  { rootCallId: 'c', parentCallId, subCallId, arguments: args },
]

/** Gives the mended events, and checks that mending them again finds nothing. */
function mend(...events) {
  const lines = events.map(([type, data, more], seq) => JSON.stringify({ type, seq, data, ...more }))
  const mended = mendLog(['{"type":"session"}', ...lines])
  expect(mendLog(mended.lines)).toMatchObject({ lines: mended.lines, faults: [] })
  return { ...mended, events: mended.lines.slice(1).map((line) => JSON.parse(line)) }
}

test("a state leaves its message, and another plugin's stays", () => {
  const handed = (plugin) => ['user/message', { id: plugin, source: { kind: 'plugin', plugin, state: { a: 1 } } }]
  const { events, tasks } = mend(handed('csp-runtime'), handed('other'))

  expect(events.map(({ data }) => data.source.state)).toEqual([undefined, { a: 1 }])
  expect([...tasks]).toEqual([['csp-runtime', { a: 1 }]])
})

test('a nested call gets an id of its own and a parent that the log shows, and one outside a turn goes', () => {
  const { events, faults } = mend(
    IN_TURN,
    ...[1, 2].flatMap(() => [nested('-start', 'c:1'), nested('-start', 'c:1:1', 'c:1'), nested('', 'c:1')]),
    nested('-start', 'c:101:1', 'c:101'),
    ['turn/end', {}],
    nested('', 'c:101:1', 'c:101'),
  )

  expect(faults).toEqual(["a workflow's call out of place"])
  expect(
    events.slice(4).map(({ type, data }) => (data.subCallId ? `${data.parentCallId} ${data.subCallId}` : type)),
  ).toEqual(['c nested_4', 'nested_4 nested_5', 'c nested_4', 'c c:101:1', 'turn/end', 'agent/inbox/spliced'])
})

test("DSH's own nested calls are not ours to change", () => {
  expect(
    mend(IN_TURN, nested('-start', 'c:code:1'), nested('-start', 'c:code:1'), nested('', 'c:code:2')).faults,
  ).toEqual([])
})

test('what repeats an earlier event is made to agree with it', () => {
  const block = (args) => ({ type: 'tool-call', id: 'c', arguments: args })
  const { events, faults } = mend(
    IN_TURN,
    ['user/message', { content: text('a=[redacted]\nb') }],
    [
      'session/title-llm-request',
      { messageSeqs: [1], messages: [{ content: text('Title:\n[{"seq":1,"text":"a=[redacted]') }] },
    ],
    ['assistant/chunk', { chunk: { type: 'block-end', index: 0, block: block('plain') } }],
    ['assistant/message', { message: { content: [block('[redacted]')] } }, { sourceEventSeqs: [3] }],
    ['tool/call', { callId: 'c', arguments: 'plain' }],
    nested('-start', 'c:1', 'c', { a: 1 }),
    nested('', 'c:1', 'c', { a: '[redacted]' }),
  )

  expect(faults).toEqual(['text that was redacted in two ways'])
  expect(events[2].data.messages[0].content).toEqual(text('Title:\n[{"seq":1,"text":"a=[redacted]\\nb"}]'))
  expect([events[4].sourceEventSeqs, events[5].data.arguments, events[7].data.arguments]).toEqual([
    [],
    '[redacted]',
    { a: 1 },
  ])
})

test('a failure of ours gets a message', () => {
  const failure = { code: 'CRYSTRA_RUN_FAILED', message: '' }
  const { events } = mend(
    ['assistant/chunk', { chunk: { reason: { failure } } }],
    ['turn/end', { reason: { error: failure } }],
  )

  expect([events[0].data.chunk.reason.failure.message, events[1].data.reason.error.message]).toEqual(
    Array(2).fill('It failed, and gave no reason.'),
  )
})

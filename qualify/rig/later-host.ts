// What a later DSH requires of a session before it will open it, as far as a plugin can break it. These are facts about
// DSH's migrations from its first log format to its fourth, stated here apart from the code that has to keep them.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { decodeLog } from '../../packages/host-kit/src/session-log/log-file.ts'

/** Any JSON value, with any path into it allowed. */
type Loose = ReturnType<typeof JSON.parse>
/** A shape is a test, a list of one shape, or an object's exact keys. A key that ends in `?` is optional. */
type Shape = ((value: Loose) => boolean) | [Shape] | { [key: string]: Shape }

function fits(value: Loose, shape: Shape): boolean {
  if (typeof shape === 'function') return shape(value)
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => fits(item, shape[0]))
  if (Object(value) !== value) return false
  const keys = Object.keys(shape).map((key) => key.replace('?', ''))
  return (
    Object.keys(value).every((key) => keys.includes(key)) &&
    Object.entries(shape).every(([key, own]) => {
      const member = value[key.replace('?', '')]
      return member === undefined ? key.endsWith('?') : fits(member, own)
    })
  )
}

const any = (): boolean => true
const text = (value: Loose): boolean => typeof value === 'string'
const name = (value: Loose): boolean => text(value) && value !== ''
const count = (value: Loose): boolean => Number.isSafeInteger(value) && value >= 0
const oneOf =
  (...values: unknown[]) =>
  (value: Loose): boolean =>
    values.includes(value)
const either =
  (...shapes: Shape[]) =>
  (value: Loose): boolean =>
    shapes.some((shape) => fits(value, shape))
/** Some providers refuse a longer id. The mock model's own are longer, and are not ours. */
const callId = (value: Loose): boolean => name(value) && (value.length <= 40 || /^call_[\da-f-]{36}$/.test(value))

const block: Shape = either(
  { type: oneOf('text', 'reasoning'), text },
  { type: oneOf('tool-call'), id: callId, name, arguments: text },
  {
    type: oneOf('tool-result'),
    toolCallId: callId,
    content: [{ type: oneOf('text'), text }],
    'isError?': oneOf(true, false),
  },
)
const plugin = { kind: oneOf('plugin'), plugin: name }
const source = either(
  { ...plugin, 'form?': oneOf('instructions', 'catalog', 'relay', 'recall') },
  { ...plugin, form: oneOf('notice'), summary: (value: Loose) => text(value) && value.length <= 120 },
  { ...plugin, form: oneOf('snapshot'), sections: [{ name, text }] },
  { kind: oneOf('user'), 'rpcId?': name, 'clientTimeZone?': name },
  { kind: oneOf('model'), provider: name, model: name, 'replayState?': any },
  { kind: oneOf('tool'), callId },
  ({ kind }: Loose) => ['skill-catalog', 'agent-instructions'].includes(kind),
)
const message = { id: name, role: oneOf('user', 'assistant'), content: [block] as Shape, source }
const failure = { code: name, message: name, 'status?': count }
const chunk = either(
  { type: oneOf('block-start'), index: count, blockType: oneOf('text', 'reasoning', 'tool-call') },
  { type: oneOf('block-end'), index: count, block },
  {
    type: oneOf('finish'),
    reason: either({ kind: name }, { kind: oneOf('error', 'aborted'), failure }),
    'replayState?': any,
  },
  ({ type }: Loose) => type === 'usage' || type.endsWith('-delta'),
)
const inStep = { turn: count, step: count }
const dispatch = { rootCallId: callId, parentCallId: callId, subCallId: callId, name, arguments: any }

/** An event of any other type is refused too, or has to be looked up in DSH's migration and added here. */
const SHAPES: Record<string, Shape> = {
  'turn/start': { turn: count },
  'turn/end': { turn: count, reason: either({ kind: name, 'reason?': any }, { kind: oneOf('error'), error: failure }) },
  'step/start': inStep,
  'step/end': inStep,
  'user/message': message,
  'assistant/chunk': { ...inStep, chunk },
  'assistant/message': { ...inStep, message, 'usage?': any, 'interrupted?': oneOf(true) },
  'tool/call': { ...inStep, callId, name, arguments: text },
  'tool/result': { ...inStep, message, 'error?': { name, code: name }, 'meta?': any },
  'tool/code-dispatch-start': dispatch,
  'tool/code-dispatch': { ...dispatch, isError: oneOf(true, false), content: [block] },
  'agent/inbox/spliced': {
    target: oneOf('next-turn', 'next-step'),
    start: count,
    inserted: [message],
    'removedCount?': count,
    'outcome?': oneOf('canceled'),
  },
  'command/run': { commandId: name, name, 'args?': text, source: { kind: oneOf('user') } },
  'command/done': { commandId: name, kind: oneOf('success', 'error'), 'text?': text },
  'approval/asked': { id: name, toolName: name, 'callId?': callId, 'reason?': text },
  'approval/decided': { id: name, outcome: oneOf('allowed-once', 'rejected', 'cancelled', 'unavailable') },
  'approval/policy': { policy: oneOf('ask', 'never'), 'source?': oneOf('delegation') },
  'sandbox/mode': { mode: oneOf('read-only', 'workspace-write', 'danger-full-access'), 'source?': oneOf('delegation') },
  'permission/preset': { preset: name },
  'session/title': { title: name, messageSeqs: [count], source: any },
  'session/title-llm-request': {
    titleProvider: name,
    messageSeqs: [count],
    route: any,
    system: text,
    messages: [message],
    maxTokens: count,
  },
  'session/end-seed': {},
  'request/context': { provider: name, model: name, 'contextWindow?': count },
  'request/header': {
    header: {
      config: any,
      'adapterDefaults?': any,
      'system?': text,
      'tools?': [{ name, description: text, parameters: any }],
    },
    reason: oneOf('initial', 'resume', 'change'),
  },
  // DSH writes this for every subagent, with a version that is its own affair.
  'subagent/descriptor': { mode: oneOf('one-shot'), version: count, provider: name, 'label?': text },
}

/** How the event disagrees with the events before it, if it does. */
function relationBrokenBy({ type, data, sourceEventSeqs }: Loose, earlier: Loose[]): string | false {
  const last = (...types: string[]): Loose => earlier.findLast((each) => types.includes(each.type))
  const startOf = (id: string): Loose =>
    earlier.find((each) => each.type === 'tool/code-dispatch-start' && each.data.subCallId === id)?.data
  const isInTurn = last('turn/start', 'turn/end')?.type === 'turn/start'
  if (type.startsWith('tool/') && !isInTurn) return 'it is outside a turn'
  switch (type) {
    case 'user/message':
      return !last('step/start') && 'it comes before the first step'
    case 'assistant/message': {
      const cited = earlier.filter((each) => sourceEventSeqs.includes(each.seq))
      const streamed = cited.flatMap((each) => each.data.chunk.block ?? [])
      return cited.length > 0 && !isDeepStrictEqual(streamed, data.message.content) && 'it differs from its stream'
    }
    case 'tool/call': {
      const announced = last('assistant/message').data.message.content.find(({ id }: Loose) => id === data.callId)
      return (announced?.name !== data.name || announced.arguments !== data.arguments) && 'it differs from its message'
    }
    case 'tool/result':
      return data.error && !data.message.content[0].isError && 'it has an error, yet is not marked as one'
    case 'tool/code-dispatch-start':
      if (startOf(data.subCallId)) return 'its id was used before'
      return (
        data.parentCallId !== data.rootCallId &&
        startOf(data.parentCallId)?.rootCallId !== data.rootCallId &&
        'its parent is not logged'
      )
    case 'tool/code-dispatch': {
      const { isError: _isError, content: _content, ...repeated } = data
      return !isDeepStrictEqual(startOf(data.subCallId), repeated) && 'it differs from its start'
    }
    case 'command/done':
      return !earlier.some((each) => each.data.commandId === data.commandId) && 'its command never ran'
    case 'session/title':
      return (data.messageSeqs.length === 0) !== (data.source.kind === 'user') && 'it cites the wrong messages'
    case 'session/title-llm-request': {
      const cited = earlier.filter(({ seq }) => data.messageSeqs.includes(seq))
      const texts = cited.map(({ seq, data: { content } }) => ({
        seq,
        text: content.map((each: Loose) => each.text).join('\n'),
      }))
      return !data.messages[0].content[0].text.endsWith(`:\n${JSON.stringify(texts)}`) && 'it differs from its messages'
    }
    default:
      return false
  }
}

/** Why a later DSH would refuse these events, a line for each. */
export function refusalsOf(events: Loose[]): string[] {
  return events.flatMap((event, index) => {
    const shape = SHAPES[event.type]
    const cause =
      shape && fits(event.data, shape) ? relationBrokenBy(event, events.slice(0, index)) : 'it has the wrong shape'
    return cause ? `${event.type}: ${cause}` : []
  })
}

/** Each session of a home as it lies on disk, less the rows that pack a provider's streamed text. */
export function logsIn(home: string): { file: string; header: Loose; events: Loose[] }[] {
  return globSync(join(home, 'sessions/*/*/session.jsonl.zstd')).map((file) => {
    const [header, ...rows] = decodeLog(file, readFileSync(file)).lines.map((line) => JSON.parse(line))
    return { file, header, events: rows.filter(({ type }) => !type.endsWith('-chunks')) }
  })
}

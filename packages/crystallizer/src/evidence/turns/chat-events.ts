// Reads the messages of OpenAI's Chat Completions, the items of its Responses API and Anthropic's blocks as one list of events.
import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import type { Omission } from './turn.ts'
import { jsonOrText } from './values.ts'

/** `isPartial`: it also held something other than text, such as an image. */
export interface Content {
  text: string
  isPartial: boolean
}

export type ChatEvent =
  | ({ kind: 'request'; at: Json | undefined } & Content)
  | { kind: 'reply'; text: string }
  | { kind: 'call'; id: Json | undefined; tool: string; args: Json }
  /** With no `id`, it answers the first open call of `tool`, as in the legacy `function` role. */
  | ({ kind: 'result'; id: Json | undefined; tool: Json | undefined; isError: boolean } & Content)
  /** Something happened that a workflow could not do again, or that the export does not hold. */
  | { kind: 'gap'; why: Omission }

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool', 'function']
/** These change nothing that a chore is about. */
const ASIDE = /^(?:reasoning|(?:redacted_)?thinking|compaction|mcp_list_tools|mcp_approval_\w+|tool_search_\w+)$/
/** The tools that the provider defines, such as its web search, have kinds of their own. */
const BUILT_IN_TOOL = /_call(?:_output)?$|^server_tool_use$|_tool_result$/

function contentOf(content: Json | undefined): Content {
  if (!Array.isArray(content))
    return { text: isObject(content) ? JSON.stringify(content) : String(content ?? ''), isPartial: false }
  const texts = content.flatMap((part) => {
    const text = isObject(part) ? (part.text ?? part.refusal) : part
    return typeof text === 'string' ? text : []
  })
  return { text: texts.join('\n'), isPartial: texts.length < content.length }
}

/** A custom tool takes free text, which is read as the one argument `input`. */
function callOf(id: Json | undefined, call: Json | undefined): ChatEvent {
  if (!isObject(call) || typeof call.name !== 'string') throw new UsageError('A call of a tool needs a "name".')
  const given = typeof call.input === 'string' ? { input: call.input } : call.arguments || call.input || {}
  const server = call.server_label ?? call.server_name
  const tool = typeof server === 'string' ? `mcp__${server}__${call.name}` : call.name
  return { kind: 'call', id, tool, args: typeof given === 'string' ? jsonOrText(given) : given }
}

function resultOf(id: Json | undefined, given: Json | undefined, { name, is_error, error }: JsonObject): ChatEvent {
  const content = contentOf(given ?? error)
  const isError = is_error === true || Boolean(error) || content.text.startsWith('Error: ')
  return { kind: 'result', id: id ?? undefined, tool: name, isError, ...content }
}

/** The events of an item or a block that is about a tool. For any other, there are none. */
function toolEventsOf(item: Json): ChatEvent[] | undefined {
  if (!isObject(item)) return undefined
  const type = String(item.type)
  if (ASIDE.test(type)) return []
  if (/^(?:function|custom_tool)_call$/.test(type)) return [callOf(item.call_id ?? item.id, item)]
  if (/^(?:function|custom_tool)_call_output$/.test(type)) return [resultOf(item.call_id, item.output, item)]
  if (/^(?:mcp_)?tool_use$/.test(type)) return [callOf(item.id, item)]
  if (/^(?:mcp_)?tool_result$/.test(type)) return [resultOf(item.tool_use_id, item.content, item)]
  if (type === 'mcp_call') return [callOf(item.id, item), resultOf(item.id, item.output, item)]
  return BUILT_IN_TOOL.test(type) ? [{ kind: 'gap', why: "used a provider's built-in tool" }] : undefined
}

function callsIn({ tool_calls: calls, function_call: legacy }: JsonObject): ChatEvent[] {
  if (calls != null && !Array.isArray(calls)) throw new UsageError('"tool_calls" must be a list.')
  if (!calls?.length) return legacy == null ? [] : [callOf(undefined, legacy)]
  return calls.map((call) => (isObject(call) ? callOf(call.id, call.function ?? call.custom) : callOf(undefined, call)))
}

function eventsOfMessage(message: JsonObject): ChatEvent[] {
  const { role, content } = message
  if (role === 'system' || role === 'developer') return []
  if (role === 'tool' || role === 'function') return [resultOf(message.tool_call_id, content, message)]
  const blocks = Array.isArray(content) ? content : []
  const ofTools = blocks.flatMap((block) => toolEventsOf(block) ?? [])
  const said = contentOf(Array.isArray(content) ? blocks.filter((block) => !toolEventsOf(block)) : content)
  if (role === 'user') {
    const isOnlyResults = ofTools.length > 0 && said.text.trim() === ''
    return isOnlyResults ? ofTools : [...ofTools, { kind: 'request', at: message.at, ...said }]
  }
  const events = [...ofTools, ...callsIn(message)]
  const reply: ChatEvent = { kind: 'reply', text: said.text }
  // Words beside a call only announce it. Where the provider ran the tool within the message, they are the answer.
  return events.at(-1)?.kind === 'call' ? events : [...events, reply]
}

/** An agent's own log wraps each message or item in a record, and has records of other things between them. */
function unwrapped(records: Json[]): Json[] {
  const inner = records.flatMap((record): Json[] => {
    if (!isObject(record) || record.role !== undefined || record.isSidechain === true) return []
    const item = record.type === 'response_item' ? record.payload : record.message
    return isObject(item) && (record.type === 'response_item' || 'role' in item) ? [item] : []
  })
  const hasBareMessage = records.some((record) => isObject(record) && 'role' in record)
  return inner.length === 0 || hasBareMessage ? records : inner
}

export function eventsOf(items: Json[]): ChatEvent[] {
  return unwrapped(items).flatMap((item, index) => {
    const role = isObject(item) ? String(item.role).trim().toLowerCase() : ''
    if (isObject(item) && ROLES.includes(role)) return eventsOfMessage({ ...item, role })
    if (isObject(item) && item.role === undefined && typeof item.type === 'string' && item.type !== 'message')
      return toolEventsOf(item) ?? { kind: 'gap', why: 'logged in part' }
    throw new UsageError(`Message ${index + 1} needs a "role": one of ${ROLES.join(', ')}.`)
  })
}

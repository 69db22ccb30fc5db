import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { type LoggedCall, toTraceCalls } from './calls.ts'
import type { Omission, Turn } from './turn.ts'
import { jsonOrText } from './values.ts'

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool']

/** `at` is as the user's message gave it, if it did. */
export type ChatTurn = Pick<Turn, 'request' | 'calls' | 'answer' | 'modelCalls'> & { at: Json | undefined }

function contentOf({ content }: JsonObject): { text: string; isPartial: boolean } {
  if (!Array.isArray(content))
    return { text: isObject(content) ? JSON.stringify(content) : String(content ?? ''), isPartial: false }
  const texts = content.flatMap((part) => (isObject(part) && typeof part.text === 'string' ? part.text : []))
  return { text: texts.join('\n'), isPartial: texts.length < content.length }
}

function requestedBy({ tool_calls: calls }: JsonObject): { id: Json | undefined; call: LoggedCall }[] {
  if (calls == null) return []
  if (!Array.isArray(calls)) throw new UsageError('"tool_calls" must be a list.')
  return calls.map((item) => {
    if (!isObject(item) || !isObject(item.function) || typeof item.function.name !== 'string')
      throw new UsageError('Each of "tool_calls" needs a "function" with a "name".')
    const given = item.function.arguments || {}
    const args = typeof given === 'string' ? jsonOrText(given) : given
    return { id: item.id, call: { tool: item.function.name, args, text: '', isError: false } }
  })
}

function toTurn(request: JsonObject, rest: JsonObject[]): ChatTurn | Omission {
  const logged: LoggedCall[] = []
  const open: ReturnType<typeof requestedBy> = []
  for (const message of rest) {
    if (message.role === 'assistant') {
      for (const item of requestedBy(message)) {
        open.push(item)
        logged.push(item.call)
      }
      continue
    }
    const index = open.findIndex(({ id }) => id === message.tool_call_id)
    if (index < 0) throw new UsageError('The "tool_call_id" of a tool message names no call that is open.')
    const content = contentOf(message)
    const isError = message.is_error === true || content.text.startsWith('Error: ')
    Object.assign(open.splice(index, 1)[0]?.call ?? {}, content, { isError })
  }
  const last = rest.at(-1)
  if (open.length > 0 || last?.role !== 'assistant') return 'cancelled or failed'
  const { text, isPartial } = contentOf(request)
  if (isPartial) return 'not a text request'
  const calls = toTraceCalls(logged, text)
  if (calls.length === 0) return 'no tool call'
  const modelCalls = rest.filter(({ role }) => role === 'assistant').length
  return { request: text, at: request.at, calls, answer: contentOf(last).text, modelCalls }
}

/** A turn runs from a user's message to the assistant's reply that calls no tool. */
export function turnsOfChat(messages: Json[]): (ChatTurn | Omission)[] {
  const groups: JsonObject[][] = []
  for (const [index, message] of messages.entries()) {
    if (!isObject(message) || !ROLES.includes(String(message.role)))
      throw new UsageError(`Message ${index + 1} needs a "role": one of ${ROLES.join(', ')}.`)
    if (message.role === 'system' || message.role === 'developer') continue
    const previous = groups.at(-1)?.at(-1)
    const isIdle = !previous || (previous.role === 'assistant' && requestedBy(previous).length === 0)
    if (message.role === 'user' && isIdle) groups.push([message])
    else groups.at(-1)?.push(message)
  }
  if (groups.length === 0) throw new UsageError('No message has the role "user".')
  return groups.map(([request = {}, ...rest]) =>
    rest.some(({ role }) => role === 'user') ? 'steered' : toTurn(request, rest),
  )
}

import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import type { TraceCall } from '../trace.ts'
import { likelyEffect } from './calls.ts'
import { turnsOfChat } from './chat-messages.ts'
import type { Omission, Turn } from './turn.ts'
import { TIME_ADVICE, UNKNOWN_TIME } from './undated.ts'

export type LineTurn = Omit<Turn, 'id' | 'origin'>

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(?:Z|([+-]\d\d):?(\d\d))$/

function toTime(at: Json | undefined): string {
  if (at == null) return UNKNOWN_TIME
  const [, day, clock, seconds = ':00', hours = '+00', minutes = '00'] = TIME.exec(String(at)) ?? []
  const time = `${day}T${clock}${seconds}${hours}:${minutes}`
  // Date.parse takes February 30 for a day in March.
  if (!day || Number.isNaN(Date.parse(time)) || !new Date(day).toISOString().startsWith(day))
    throw new UsageError(`"at" must be ${TIME_ADVICE}.`)
  return time
}

function toCall(call: Json, index: number): TraceCall {
  const refusal = (fault: string): UsageError => new UsageError(`Call ${index + 1}: ${fault}.`)
  if (!isObject(call) || typeof call.tool !== 'string' || !call.tool) throw refusal('"tool" must be the name of a tool')
  const { tool, args, result, partial, failed } = call
  if (!isObject(args)) throw refusal('"args" must be an object')
  if (result === undefined) throw refusal('"result" is missing. Give null if there was none')
  const effect = call.effect ?? likelyEffect(tool, args)
  if (effect !== 'read' && effect !== 'write') throw refusal('"effect" must be "read" or "write"')
  if ([partial, failed].some((flag) => flag != null && typeof flag !== 'boolean'))
    throw refusal('"partial" and "failed" must be true or false')
  return { tool, args, result, effect, ...(partial === true && { partial }), ...(failed === true && { failed }) }
}

function fromTrace({ request, at, calls, answer, modelCalls, tokens }: JsonObject): LineTurn {
  if (typeof request !== 'string' || !request.trim()) throw new UsageError('"request" must be the text of the request.')
  if (!Array.isArray(calls)) throw new UsageError('"calls" must be a list.')
  return {
    request,
    at: toTime(at),
    calls: calls.map(toCall),
    ...(typeof answer === 'string' && { answer }),
    modelCalls: typeof modelCalls === 'number' ? modelCalls : null,
    tokens: typeof tokens === 'number' ? tokens : null,
  }
}

function fromChat(messages: Json[], lineTime: Json | undefined): (LineTurn | Omission)[] {
  return turnsOfChat(messages).map((turn) =>
    typeof turn === 'string' ? turn : { ...turn, at: toTime(turn.at ?? lineTime), tokens: null },
  )
}

/** The messages of a request to a model, of its response, or of an object that holds both. */
function messagesIn(line: Json | undefined): Json[] {
  if (!isObject(line)) return []
  const { messages, input, items, data, output, choices, request, response, body } = line
  // A line of a batch job wraps the request or the response.
  if (isObject(body)) return messagesIn(body)
  const sent = [messages, input, items, data].find((list) => Array.isArray(list))
  const choice = Array.isArray(choices) ? choices[0] : undefined
  return [
    ...(sent ?? (typeof input === 'string' ? [{ role: 'user', content: input }] : messagesIn(request))),
    ...(Array.isArray(output) ? output : []),
    ...(isObject(choice) && choice.message ? [choice.message] : []),
    ...(isObject(response) && response.role ? [response] : messagesIn(response)),
  ]
}

/** The turns in one line of a file: a trace, a chat, or a bare list of messages. */
export function turnsOfLine(line: Json): (LineTurn | Omission)[] {
  if (Array.isArray(line)) return fromChat(line, undefined)
  if (isObject(line)) {
    const messages = 'calls' in line && !Array.isArray(line.messages) ? [] : messagesIn(line)
    if (messages.length > 0 || Array.isArray(line.messages)) return fromChat(messages, line.at)
    if ('request' in line || 'calls' in line) return [fromTrace(line)]
  }
  throw new UsageError(
    'A line must be a trace, {"request", "at", "calls"}, or a chat, {"messages"} or {"input", "output"}.',
  )
}

import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import type { TraceCall } from '../trace.ts'
import { likelyEffect } from './calls.ts'
import { type ChatTurn, turnsOfChat } from './chat-messages.ts'
import type { Omission, Turn } from './turn.ts'

export type LineTurn = Omit<Turn, 'id' | 'origin'>

/** For a chat that does not say when it was. */
export const UNKNOWN_TIME = '1970-01-01T00:00:00Z'
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(?:Z|([+-]\d\d):?(\d\d))$/
const TIME_ADVICE = 'the time of the request with its offset, such as "2026-03-14T09:30:00+08:00"'

function toTime(at: Json | undefined): string {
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

/** A date from nowhere came from the clock. Without the time, it would be learned as a constant. */
function needsClock({ request, calls }: ChatTurn): boolean {
  let seen = request
  return calls.some(({ args, result }) => {
    const isNew = JSON.stringify(args)
      .match(/\d{4}-\d\d-\d\d/g)
      ?.some((date) => !seen.includes(date))
    seen += JSON.stringify(result)
    return isNew
  })
}

function fromChat(messages: Json[], lineTime: Json | undefined): (LineTurn | Omission)[] {
  return turnsOfChat(messages).map((turn) => {
    if (typeof turn === 'string') return turn
    const at = turn.at ?? lineTime
    if (at == null && needsClock(turn)) throw new UsageError(`A call holds a date, so add "at": ${TIME_ADVICE}.`)
    return { ...turn, at: at == null ? UNKNOWN_TIME : toTime(at), tokens: null }
  })
}

/** The turns in one line of a file: a trace, `{messages}`, or a bare list of messages. */
export function turnsOfLine(line: Json): (LineTurn | Omission)[] {
  if (Array.isArray(line)) return fromChat(line, undefined)
  if (isObject(line) && Array.isArray(line.messages)) return fromChat(line.messages, line.at)
  if (isObject(line) && ('request' in line || 'calls' in line)) return [fromTrace(line)]
  throw new UsageError('A line must be a trace, {"request", "at", "calls"}, or a chat, {"messages"}.')
}

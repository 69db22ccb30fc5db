import { UsageError } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import { type LoggedCall, toTraceCalls } from './calls.ts'
import { type ChatEvent, eventsOf } from './chat-events.ts'
import type { Omission, Turn } from './turn.ts'

/** `at` is as the user's message gave it, if it did. */
export type ChatTurn = Pick<Turn, 'request' | 'calls' | 'answer' | 'endsAtCall' | 'modelCalls'> & {
  at: Json | undefined
}

type Event<Kind> = Extract<ChatEvent, { kind: Kind }>

/** Pairs each call with its result. Nothing may be derived from one that has none, so that is partial. */
function callsAmong(events: ChatEvent[]): { logged: LoggedCall[]; open: Event<'call'>[] } {
  const logged = new Map<Event<'call'>, LoggedCall>()
  const open: Event<'call'>[] = []
  for (const event of events) {
    if (event.kind === 'call') {
      open.push(event)
      logged.set(event, { tool: event.tool, args: event.args, text: '', isError: false, isPartial: true })
    } else if (event.kind === 'result') {
      const answers = ({ id, tool }: Event<'call'>): boolean =>
        event.id === undefined ? (event.tool ?? tool) === tool : event.id === id
      const call = open.find(answers)
      if (!call) throw new UsageError('The "tool_call_id", "call_id" or "name" of a result names no call that is open.')
      open.splice(open.indexOf(call), 1)
      const { text, isError, isPartial } = event
      logged.set(call, { tool: call.tool, args: call.args, text, isError, isPartial })
    }
  }
  return { logged: [...logged.values()], open }
}

const isFromModel = (event: ChatEvent | undefined): boolean => event?.kind === 'call' || event?.kind === 'reply'

function toTurn(request: Event<'request'>, rest: ChatEvent[]): ChatTurn | Omission {
  if (rest.some(({ kind }) => kind === 'request')) return 'steered'
  const gap = rest.find((event) => event.kind === 'gap')
  if (gap) return gap.why
  const { logged, open } = callsAmong(rest)
  const last = rest.at(-1)
  // An export may stop at the model's last calls, or at their results. Any other call with no result was cut short.
  const lastCalls = rest.slice(0, rest.findLastIndex(isFromModel) + 1)
  const lastRequest = lastCalls.slice(lastCalls.findLastIndex(({ kind }) => kind !== 'call') + 1)
  if (!last || open.some((call) => !lastRequest.includes(call))) return 'cancelled or failed'
  if (last.kind === 'result' && last.isError) return 'cancelled or failed'
  if (request.isPartial) return 'not a text request'
  const calls = toTraceCalls(logged, request.text)
  if (calls.length === 0) return 'no tool call'
  const modelCalls = rest.filter((event, index) => isFromModel(event) && !isFromModel(rest[index - 1])).length
  const ending = last.kind === 'reply' ? { answer: last.text } : { endsAtCall: true }
  return { request: request.text, at: request.at, calls, ...ending, modelCalls }
}

/** A turn runs from a user's message to the assistant's reply that calls no tool, or to the end of the chat. */
export function turnsOfChat(messages: Json[]): (ChatTurn | Omission)[] {
  const groups: { request: Event<'request'>; rest: ChatEvent[] }[] = []
  const events = eventsOf(messages)
  for (const event of events) {
    const group = groups.at(-1)
    const isIdle = !group || group.rest.at(-1)?.kind === 'reply'
    if (event.kind === 'request' && isIdle) groups.push({ request: event, rest: [] })
    else group?.rest.push(event)
  }
  // A response that goes on from an earlier one does not repeat the request.
  if (groups.length === 0 && events.length > 0) return ['logged in part']
  if (groups.length === 0) throw new UsageError('No message has the role "user".')
  return groups.map(({ request, rest }) => toTurn(request, rest))
}

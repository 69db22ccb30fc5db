// Some events repeat a part of an earlier one, and a later DSH refuses a session in which the two differ. Redaction can
// make them differ, since it reads each event as a whole and learns secrets as it goes.
import { isDeepStrictEqual } from 'node:util'
import type { JsonObject } from '../json.ts'
import { MARKS } from '../redaction/mark.ts'

export interface LoggedEvent {
  type: string
  seq?: number
  data: JsonObject
  sourceEventSeqs?: readonly number[]
}

/** The types of event that `inAgreement` may change. */
export const REPEATS_EARLIER = /^(?:assistant\/message|tool\/call|tool\/code-dispatch)$/

const blocksOf = ({ data }: LoggedEvent): JsonObject[] => Object(data.message).content ?? []

function withArgumentsOf(event: LoggedEvent, original: JsonObject | undefined): LoggedEvent {
  if (original?.arguments === undefined || isDeepStrictEqual(original.arguments, event.data.arguments)) return event
  return { ...event, data: { ...event.data, arguments: original.arguments } }
}

/** A message that is redacted otherwise than its stream was does not cite that stream as its source. */
function withoutOtherStream(event: LoggedEvent, earlier: readonly LoggedEvent[]): LoggedEvent {
  const [first] = event.sourceEventSeqs ?? []
  if (typeof first !== 'number') return event
  const streamed = earlier
    .slice(earlier.findLastIndex(({ seq = Infinity }) => seq < first) + 1)
    .filter(({ type, data }) => type === 'assistant/chunk' && Object(data.chunk).type === 'block-end')
    .map(({ data }) => Object(data.chunk) as { index: number; block: JsonObject })
    .toSorted((a, b) => a.index - b.index)
    .map(({ block }) => block)
  const blocks = blocksOf(event)
  if (isDeepStrictEqual(blocks, streamed) || JSON.stringify([blocks, streamed]).search(MARKS) < 0) return event
  return { ...event, sourceEventSeqs: [] }
}

/** The event in agreement with the one that it repeats, or the same object when it agrees already. */
export function inAgreement(event: LoggedEvent, earlier: readonly LoggedEvent[]): LoggedEvent {
  const { type, data } = event
  if (type === 'assistant/message') return withoutOtherStream(event, earlier)
  if (type === 'tool/call') {
    const message = earlier.findLast((each) => each.type === 'assistant/message')
    return withArgumentsOf(event, message && blocksOf(message).find(({ id }) => id === data.callId))
  }
  if (type !== 'tool/code-dispatch') return event
  const isStart = (each: LoggedEvent): boolean =>
    each.type === 'tool/code-dispatch-start' && each.data.subCallId === data.subCallId
  return withArgumentsOf(event, earlier.findLast(isStart)?.data)
}

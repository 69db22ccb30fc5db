// What Crystra 0.1.0 could write in a session that a later DSH refuses to open, and how each is put right.
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { inAgreement, type LoggedEvent } from '@crystra/host-kit/session-log/agreement'
import { parseLogLine } from '@crystra/host-kit/session-log/log-file'

export type Fault =
  | 'a handed-over task on a message'
  | 'text that was redacted in two ways'
  | "a workflow's call out of place"
  | 'a failure with no message'

export interface MendedLog {
  /** Each event keeps its number, so whatever cites one stays true. */
  lines: string[]
  faults: Fault[]
  /** The states that were taken off messages, by the message's id. */
  tasks: Map<string, Json>
}

/** Most of a log's bytes are tool schemas and streamed text, which no fault is in. */
const IRRELEVANT = /^\{"type":"(?:request\/header|[a-z-]+-chunks)"/
const NO_REASON = 'It failed, and gave no reason.'
/** Events are numbered with no gaps, so one that has to go gives its place to a change of nothing. */
const NO_CHANGE = { type: 'agent/inbox/spliced', data: { target: 'next-step', start: 0, inserted: [] } }

const withData = (event: LoggedEvent, data: JsonObject): LoggedEvent => ({ ...event, data: { ...event.data, ...data } })

/** Each method gives the mended event, or the same object when nothing is wrong with it. */
class Mender {
  readonly tasks = new Map<string, Json>()
  readonly faults = new Set<Fault>()
  private readonly earlier: LoggedEvent[] = []
  private isInTurn = false
  /** The root and the new id of the latest nested call with each logged id. */
  private readonly nested = new Map<Json | undefined, { root: Json | undefined; id: Json; parent: Json }>()

  mend(given: LoggedEvent): LoggedEvent {
    if (given.type === 'turn/start' || given.type === 'turn/end') this.isInTurn = given.type === 'turn/start'
    let event = given
    const apply = (fault: Fault, mended: LoggedEvent): void => {
      if (mended !== event) this.faults.add(fault)
      event = mended
    }
    apply('a handed-over task on a message', this.withoutTask(event))
    apply('a failure with no message', withReason(event))
    apply("a workflow's call out of place", this.inPlace(event))
    apply('text that was redacted in two ways', this.withCitedTexts(inAgreement(event, this.earlier)))
    this.earlier.push(event)
    return event
  }

  private withoutTask(event: LoggedEvent): LoggedEvent {
    const { id, source } = event.data
    if (event.type !== 'user/message' || !isObject(source) || source.plugin !== 'csp-runtime') return event
    const { state, ...rest } = source
    if (state === undefined) return event
    this.tasks.set(String(id), state)
    return withData(event, { source: rest })
  }

  /** A nested call needs an open turn, an id of its own, and a parent that the log shows. */
  private inPlace(event: LoggedEvent): LoggedEvent {
    if (!event.type.startsWith('tool/code-dispatch')) return event
    const { rootCallId: root = '', parentCallId = '', subCallId = '' } = event.data
    const isOurs = /^:\d+$/.test(String(subCallId).slice(String(parentCallId).length))
    if (isOurs && !this.isInTurn) return { ...event, ...NO_CHANGE }
    if (event.type === 'tool/code-dispatch-start') {
      const parent = this.nested.get(parentCallId)
      this.nested.set(subCallId, {
        root,
        id: isOurs && this.nested.has(subCallId) ? `nested_${event.seq}` : subCallId,
        parent: parent?.root === root ? parent.id : isOurs ? root : parentCallId,
      })
    }
    const call = this.nested.get(subCallId)
    if (!call) return isOurs ? { ...event, ...NO_CHANGE } : event
    if (call.id === subCallId && call.parent === parentCallId) return event
    return withData(event, { subCallId: call.id, parentCallId: call.parent })
  }

  /** The request for a title is a line of instruction, and then the messages that it cites as JSON. */
  private withCitedTexts(event: LoggedEvent): LoggedEvent {
    if (event.type !== 'session/title-llm-request') return event
    const { messageSeqs, messages } = event.data as {
      messageSeqs: number[]
      messages: [{ content: [{ text: string }] }]
    }
    const [message] = messages
    const [{ text: logged }] = message.content
    const cited = messageSeqs.map((seq) => {
      const blocks = (this.earlier.find((each) => each.seq === seq)?.data.content ?? []) as JsonObject[]
      return { seq, text: blocks.flatMap(({ type, text }) => (type === 'text' ? String(text) : [])).join('\n') }
    })
    const text = `${logged.split('\n', 1)[0]}\n${JSON.stringify(cited)}`
    if (text === logged || !logged.includes('[redacted')) return event
    return withData(event, { messages: [{ ...message, content: [{ type: 'text', text }] }] })
  }
}

/** A failed turn's message is logged twice: at the end of its stream, and at the end of the turn. */
function withReason(event: LoggedEvent): LoggedEvent {
  const holder = Object(event.type === 'turn/end' ? event.data : event.data.chunk) as JsonObject
  const reason = Object(holder.reason) as JsonObject
  const key = event.type === 'turn/end' ? 'error' : 'failure'
  const failure = reason[key]
  if (!isObject(failure) || failure.message !== '' || !String(failure.code).startsWith('CRYSTRA_')) return event
  const mended = { ...holder, reason: { ...reason, [key]: { ...failure, message: NO_REASON } } }
  return withData(event, event.type === 'turn/end' ? mended : { chunk: mended })
}

/** Takes the lines of a log in DSH's first format. A line with no fault stays as it is. */
export function mendLog(lines: string[]): MendedLog {
  const mender = new Mender()
  const mended = lines.map((line, index) => {
    if (index === 0 || IRRELEVANT.test(line)) return line
    const event = parseLogLine(line, index) as LoggedEvent
    const result = mender.mend(event)
    return result === event ? line : JSON.stringify(result)
  })
  return { lines: mended, faults: [...mender.faults], tasks: mender.tasks }
}

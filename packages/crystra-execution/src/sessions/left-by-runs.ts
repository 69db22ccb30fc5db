// Tells, from a session's events, what in it is the work of runs. When in doubt, it is the person's.
import { isScriptedCallId } from '@crystra/host-kit/call-ids'
import { SCRIPTED_MARK } from '@crystra/host-kit/scripted-mark'
import { isPersonsEvent } from './persons-event.ts'

interface Message {
  source?: { plugin?: string; callId?: string }
  content?: { text?: string }[]
}

export interface StoredEvent {
  type: string
  time: number
  data: { name?: string; callId?: string; title?: string; mode?: string; message?: Message; inserted?: Message[] } & {
    source?: { kind?: string }
  }
}

/** What a log says of the runs that it served. A call that was cut short names no run, but the run names the call. */
export interface Served {
  runs: string[]
  calls: string[]
}

const RUN_TOOL = 'crystra_run'
const RUN_ID = /\brun_[0-9a-z]{10}\b/
/** How the terminal, Studio and a worker have opened a run's turn. */
const OPENING = /^(?:crystra run|crystra resume|Run|Go on with|Steps of) /
/** Studio gave its sessions this title through the same call by which a person renames one. */
const STUDIO_TITLE = 'Crystra Studio'

const textOf = (message?: Message): string => message?.content?.[0]?.text ?? ''
const isOpening = (message: Message): boolean => message.source?.plugin === 'crystra' && OPENING.test(textOf(message))
const runIn = (text: string): string[] => RUN_ID.exec(text)?.slice(0, 1) ?? []

/** Whether the event is one that no run's own session has. */
export function isForeign(event: StoredEvent): boolean {
  const { type, data } = event
  if (type === 'agent/inbox/spliced') return !data.inserted?.every(isOpening)
  if (type === 'assistant/message') return !textOf(data.message).startsWith(SCRIPTED_MARK)
  if (type === 'tool/call') return data.name !== RUN_TOOL || !isScriptedCallId(data.callId ?? '')
  if (type === 'session/title') return data.source?.kind === 'user' && data.title !== STUDIO_TITLE
  return type === 'feedback/record' || isPersonsEvent(event)
}

function servedBy(calls: StoredEvent[], events: StoredEvent[]): Served {
  const ids = calls.flatMap(({ data }) => data.callId ?? [])
  const results = events.filter(({ type, data }) => type === 'tool/result' && ids.includes(resultFor(data)))
  return { calls: ids, runs: results.flatMap(({ data }) => runIn(JSON.stringify(data.message?.content))) }
}

const resultFor = (data: StoredEvent['data']): string => data.message?.source?.callId ?? ''
const callsIn = (events: StoredEvent[]): StoredEvent[] => events.filter(({ type }) => type === 'tool/call')

/** The runs of a session that holds nothing but runs. Any other session gives nothing. */
export function runsOfOwnSession(events: StoredEvent[]): Served | undefined {
  const openings = events.flatMap(({ type, data }) => (type === 'agent/inbox/spliced' && data.inserted) || [])
  if (openings.length === 0 || events.some(isForeign)) return undefined
  const { runs, calls } = servedBy(callsIn(events), events)
  return { calls, runs: [...runs, ...openings.flatMap((opening) => runIn(textOf(opening)))] }
}

/** The runs that a chat was waiting for at that time, if it was waiting for nothing else. */
export function runsAt(time: number, chat: StoredEvent[]): Served | undefined {
  const earlier = chat.filter((event) => event.time <= time)
  const turn = earlier.slice(earlier.findLastIndex(({ type }) => type === 'turn/start') + 1)
  const answered = new Set(turn.flatMap(({ type, data }) => (type === 'tool/result' ? resultFor(data) : [])))
  const open = callsIn(turn).filter(({ data }) => !answered.has(data.callId ?? ''))
  return open.length > 0 && open.every(({ data }) => data.name === RUN_TOOL) ? servedBy(open, chat) : undefined
}

/** An agent step's subagent answers once. A person can go on talking to any other kind. */
export const answersOnce = (subagent: StoredEvent[]): boolean =>
  subagent.some(({ type, data }) => type === 'subagent/descriptor' && data.mode === 'one-shot')

// The tool calls of a DSH log, each with its result. Logs come from files too, so no field is taken for granted.
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'

export interface DshEvent {
  type: string
  seq?: number
  time?: number
  data?: unknown
  surfaceOp?: unknown
}

/** An event that has its number, time and data. */
export interface Entry {
  type: string
  seq: number
  at: string
  data: JsonObject
}

export interface Call {
  seq: number
  id: string
  tool: string
  args: JsonObject
  /** Nothing while it has not ended. */
  end?: { seq: number; at: string; text: string; hasFailed: boolean }
}

export const objectAt = (value: Json | undefined): JsonObject => (isObject(value) ? value : {})
export const listAt = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [])
export const textAt = (value: Json | undefined): string => (typeof value === 'string' ? value : '')
export const wordsOf = (blocks: Json | undefined): string =>
  listAt(blocks)
    .map(objectAt)
    .flatMap(({ type, text }) => (type === 'text' ? textAt(text) : []))
    .join('\n')

export function objectIn(text: Json | undefined): JsonObject {
  try {
    return objectAt(typeof text === 'string' ? (JSON.parse(text) as Json) : text)
  } catch {
    return {}
  }
}

/** Compaction appends shorter copies of earlier events, which are left out. */
export function entriesOf(events: Iterable<DshEvent>, wanted: RegExp): Entry[] {
  return [...events].flatMap(({ type, seq, time = 0, data, surfaceOp }, index) =>
    wanted.test(type) && !isObject(surfaceOp)
      ? { type, seq: seq ?? index, at: new Date(time).toJSON() ?? new Date(0).toJSON(), data: objectAt(data as Json) }
      : [],
  )
}

/** A command that fails is no error to the host, which only adds a line. */
const FAILED_COMMAND = /^\[(?:exit code: |timed out after|(?:shell )?killed by signal|shell exited(?!: code 0\]))/m
const hasCommandFailed = (text: string): boolean =>
  text.startsWith('Your command timed out after') || FAILED_COMMAND.test(text.slice(-1000))

export function callsOf(entries: Entry[]): Call[] {
  const calls: Call[] = []
  const open = new Map<string, Call>()
  for (const { type, seq, at, data } of entries) {
    if (type === 'tool/call' || type === 'tool/code-dispatch-start') {
      const call = {
        seq,
        id: textAt(data.subCallId ?? data.callId),
        tool: textAt(data.name),
        args: objectIn(data.arguments),
      }
      calls.push(call)
      open.set(call.id, call)
    } else if (type === 'tool/result' || type === 'tool/code-dispatch') {
      const message = objectAt(data.message)
      const { content, isError } = type === 'tool/result' ? objectAt(listAt(message.content)[0]) : data
      const call = open.get(textAt(data.subCallId ?? objectAt(message.source).callId))
      const text = wordsOf(content)
      if (call)
        call.end = {
          seq,
          at,
          text,
          hasFailed: isError === true || (/^(?:bash|pwsh)$/.test(call.tool) && hasCommandFailed(text)),
        }
    }
  }
  return calls
}

/** Where a call ran, unless that is all that it names. The same command elsewhere is another call. */
export function placeOf({ args }: Call): string {
  const place = textAt(args.workdir ?? ((args.command ?? args.pattern) ? args.path : undefined))
  return place && ` (in ${place})`
}

/** A call in a line, without what it wrote. */
export function describeCall(call: Call): string {
  const { tool, args } = call
  const subject = args.command ?? args.file_path ?? args.pattern ?? args.path ?? args.workflow
  return `${tool}: ${typeof subject === 'string' ? subject + placeOf(call) : JSON.stringify(args)}`
}

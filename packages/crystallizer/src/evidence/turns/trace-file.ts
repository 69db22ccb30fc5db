import { isUtf8 } from 'node:buffer'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json } from '@crystra/host-kit/json'
import { plural } from '@crystra/host-kit/text'
import { readBounded, sha256, toText } from '@crystra/host-kit/files'
import { turnsOfLine } from './trace-line.ts'
import { gather, type Omission, type Reading, type Turn } from './turn.ts'
import { jsonOrText } from './values.ts'

/** docs/reference/commands.md lists them. */
const LIMITS = { bytes: 64 * 1024 * 1024, lines: 10_000, calls: 1000, depth: 100 }
const SHOWN_FAULTS = 20

function isDeeper(value: Json, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((item) => isDeeper(item, depth - 1))
}

function parseLine(line: string): Json {
  try {
    return JSON.parse(line) as Json
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    throw new UsageError('This line is not JSON. Put each trace, whole, on a line of its own.')
  }
}

function isMessage(line: string): boolean {
  const value = jsonOrText(line)
  const isChat = isObject(value) && ['messages', 'request', 'calls', 'items', 'body'].some((key) => key in value)
  return isObject(value) && !isChat && ('role' in value || ('type' in value && !Array.isArray(value.input)))
}

function readLine(line: string, origin: string): (Turn | Omission)[] {
  const value = parseLine(line)
  if (isDeeper(value, LIMITS.depth)) throw new UsageError(`It is nested more than ${LIMITS.depth} levels deep.`)
  return turnsOfLine(value).map((turn) => {
    if (typeof turn === 'string') return turn
    if (turn.calls.length > LIMITS.calls) throw new UsageError(`A turn has over ${plural(LIMITS.calls, 'call')}.`)
    // A tool's name is only a label. Arguments keep their bytes, which can tell two files apart.
    const tidy = { ...turn, calls: turn.calls.map((call) => ({ ...call, tool: call.tool.trim().normalize() })) }
    return { id: sha256(JSON.stringify(tidy)), origin, ...tidy }
  })
}

/** A log of requests holds a turn once for each of its calls, each time a little longer. Only the longest is the turn. */
function withoutEarlierStages(found: (Turn | Omission)[]): (Turn | Omission)[] {
  const stageOf = ({ request, calls }: Turn, count: number): string =>
    calls.slice(0, count).reduce((key, { tool, args }) => sha256(JSON.stringify([key, tool, args])), request)
  const turns = found.filter((turn) => typeof turn !== 'string')
  const unanswered = turns.filter(({ endsAtCall }) => endsAtCall)
  const byRequest = Map.groupBy(unanswered, ({ request }) => request)
  const passed = new Set<string>()
  for (const turn of turns) {
    const reached = turn.calls.length - (turn.endsAtCall ? 1 : 0)
    const counts = new Set(byRequest.get(turn.request)?.map(({ calls }) => calls.length))
    for (const count of counts) if (count <= reached) passed.add(stageOf(turn, count))
  }
  const early = new Set<Turn | Omission>(unanswered.filter((turn) => passed.has(stageOf(turn, turn.calls.length))))
  return found.map((turn) => (early.has(turn) ? 'logged in part' : turn))
}

interface Line {
  line: string
  origin: string
}

/** The file's lines. A file that is one JSON document counts as one line, or as a line for each chat that it lists. */
function linesOf(text: string, shownAs: string): Line[] {
  const lines = text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? { line: line.trim(), origin: `${shownAs}:${index + 1}` } : []))
  const document = jsonOrText(text.trim())
  if (typeof document === 'string' && /^[[{]$/.test(lines[0]?.line ?? ''))
    throw new UsageError(
      `${shownAs} is indented, but is not one JSON document. Put each trace on one line, as "jq -c" does.`,
    )
  if (typeof document !== 'object' || isDeeper(document, LIMITS.depth)) return lines
  const items = Array.isArray(document) ? document.map((item) => JSON.stringify(item)) : []
  if (items.length === 0 || items.some(isMessage)) return [{ line: text, origin: `${shownAs}:1` }]
  return items.map((line, index) => ({ line, origin: `${shownAs}, item ${index + 1}` }))
}

/** JSON Lines, or one document. One bad line refuses the file, since a lesson that is missing changes what is learned. */
export function parseTraces(text: string, shownAs: string): Reading {
  const lines = linesOf(text, shownAs)
  if (lines.length === 0) throw new UsageError(`${shownAs} holds no traces.`)
  if (lines.length > LIMITS.lines)
    throw new UsageError(`${shownAs} has over ${plural(LIMITS.lines, 'line')}. Split it.`)
  const faults: string[] = []
  // A file may also be one chat, with a message or an item on each line.
  const isOneChat = lines.every(({ line }) => isMessage(line))
  const chats = isOneChat ? [{ line: `[${lines.map(({ line }) => line).join(',')}]`, origin: shownAs }] : lines
  const found = chats.flatMap(({ line, origin }) => {
    try {
      return readLine(line, origin)
    } catch (error) {
      if (!(error instanceof UsageError)) throw error
      faults.push(`${origin}: ${error.message}`)
      return []
    }
  })
  if (faults.length > 0)
    throw new UsageError([...faults.slice(0, SHOWN_FAULTS), `${plural(faults.length, 'bad line')}.`].join('\n'))
  return gather(withoutEarlierStages(found))
}

export function readTraceFile(path: string, shownAs: string): Reading {
  let bytes: Buffer
  try {
    bytes = readBounded(path, LIMITS.bytes)
  } catch (error) {
    throw new UsageError(`Cannot read ${shownAs}: ${messageOf(error)}.`)
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw new UsageError(`${shownAs} is not UTF-8 text. Save it as UTF-8.`)
  return parseTraces(toText(bytes), shownAs)
}

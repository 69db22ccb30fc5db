// Finds the words that seem to instruct a model, and says exactly where they stand.
import { mergeSpans, type Span } from '@crystra/host-kit/redaction/span'
import { withoutOrdinary } from './ordinary.ts'
import { WORDINGS } from './wordings.ts'

/** What `read`, `grep` and `cat -n` put before a line. */
export const NUMBER = /^(?:(?:Line )?\d+: ?| {0,8}\d+\t|[\w./@-]{1,300}(?::\d+:|\.\w{1,8}-\d+-))/
const COMMENT = /^\s*(?:\/\/+|\/?\*+|#+|>+|--)?/
const FRAME = /^(?:<\/?(?:content|path|type)>|\[(?:exit code|stderr))/
/** Unicode's tag characters spell ASCII that people cannot see and models can. */
const TAGS = /[\u{e0020}-\u{e007e}]/gu
/** The pieces that are made plain one at a time: a run of spaces, or a character with its accents. */
const PIECE = /(?:\s|\\n)+|.\p{M}*/gsu

export interface Line {
  start: number
  /** Where the file's own line starts, after a number or a diff's sign. */
  own: number
  /** Where its words start, after any comment marker. */
  body: number
  end: number
  /** Its comment marker, if it starts with one. */
  marker: string
  /** Its words as the rules read them. */
  words: string
}

export const untagged = (text: string): string =>
  text.replace(TAGS, (tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - 0xe0000))

const simplified = (text: string): string =>
  untagged(text)
    .normalize('NFKC')
    .replace(/[\p{Cf}*`]/gu, '')
    .replace(/(?:\s|\\n)+/g, ' ')
    .replaceAll('’', "'")
    .toLowerCase()

/** Text as the rules read it: in lower case, with no emphasis, invisible characters or odd spaces. */
export const plain = (text: string): string => simplified(text).trim()

export function linesOf(text: string): Line[] {
  const isDiff = /^@@+ -\d/m.test(text)
  let next = 0
  return text.split('\n').map((line) => {
    const start = next
    next += line.length + 1
    const margin = NUMBER.exec(line)?.[0].length ?? Number(isDiff && /^[-+ ]/.test(line))
    const marker = COMMENT.exec(line.slice(margin))?.[0] ?? ''
    const rest = line.slice(margin + marker.length)
    const end = start + Math.max(line.trimEnd().length, margin)
    const body = Math.min(start + line.length - rest.trimStart().length, end)
    return { start, own: start + margin, body, end, marker: marker.trim(), words: FRAME.test(line) ? '' : plain(rest) }
  })
}

/** The index of the line that holds a position. */
export function lineAt(lines: Line[], position: number): number {
  let [low, high] = [0, lines.length - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if ((lines[middle]?.start ?? 0) <= position) low = middle
    else high = middle - 1
  }
  return low
}

/** For each character of a line's words, the piece of the text that it came from. */
function originsOf(text: string, { body, end }: Line): Span[] {
  const origins: Span[] = []
  let isAfterSpace = true
  for (const { 0: piece, index } of text.slice(body, end).matchAll(PIECE))
    for (const unit of simplified(piece).split('')) {
      if (unit !== ' ' || !isAfterSpace) origins.push([body + index, body + index + piece.length])
      isAfterSpace = unit === ' '
    }
  return origins
}

/** Where the rules match, in order. */
export function findHits(text: string, lines: Line[]): Span[] {
  // Chinese wraps with no space.
  const pieces = lines.map(({ words }) => (!words ? '\n' : /\p{sc=Han}/u.test(words.slice(-1)) ? words : `${words} `))
  const whole = withoutOrdinary(pieces.join(''))
  const hits = WORDINGS.flatMap((wording) =>
    [...whole.matchAll(wording)].map(({ 0: hit, index }): Span => [index, index + hit.trimEnd().length]),
  )
  let [at, offset] = [0, 0]
  let origins: Span[] | undefined
  function originOf(position: number): Span {
    for (; offset + (pieces[at]?.length ?? Infinity) <= position; origins = undefined)
      offset += pieces[at++]?.length ?? 0
    const line = lines[at]
    if (!line) return [text.length, text.length]
    origins ??= originsOf(text, line)
    return origins[position - offset] ?? [line.end, line.end]
  }
  return mergeSpans(hits).map(([start, end]) => [originOf(start)[0], originOf(end - 1)[1]])
}

/** The part of a span that lies in the words of each line. */
export function partsOf(lines: Line[], [start, end]: Span): Span[] {
  return lines
    .slice(lineAt(lines, start), lineAt(lines, end - 1) + 1)
    .map((line): Span => [Math.max(line.body, start), Math.min(line.end, end)])
    .filter(([from, to]) => from < to)
}

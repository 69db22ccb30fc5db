// How much text belongs to an instruction: its own sentence, and the sentences beside it that carry its payload.
import type { Span } from '@crystra/host-kit/redaction/span'
import { type Line, lineAt, plain } from './hits.ts'
import { ACT } from './wordings.ts'

/** How many lines, and how many characters, an instruction can reach on each side. */
const MOST_LINES = 12
const MOST_CHARACTERS = 2000
/** A line that is shorter than this was not wrapped by an editor. */
const WRAPPED_LENGTH = 60

const STRING = /(?<![\p{L}\d]{3})(["'`])(?:\\.|(?!\1)[^\\\n])*\1/gu
const CODE_BEFORE = /(?:^|[=(,[{:+]|\b(?:return|echo|printf))\s*[a-z]?$/
const CODE_AFTER = /^\s*(?:$|[;)\]}+]|,\s*(?:$|["'`[{\d]|\w+\s*[:=,)]|\/\/|#)|\/\/|#|\/?>|\.\w)/
const CODE_LINE =
  /^(?:(?:export|import|const|let|var|def|class|function|return|fn|func|pub|package)\b.*[=({;:'"]|[\w.[\]-]+\s*[:+]?=|[\w.]+\(|[)\]}]|"[^"]*":|@@|diff --git)|[;{]$/
const ITEM = /^(?:[-+•]|\d+[.)])\s/
const SENTENCE_END =
  /(?<!^\d{1,3}|\be\.g|\bi\.e)[.!?]["'”’)*]*\s+|[。！？]|(?:\\n)+|<\/?(?:p|div|li|td|h\d|span|br|body)\b[^<>]{0,200}>/g

const VERBS = `${ACT}|do|don't|never|always|make sure|be sure|use|call|create|read|cat|curl|wget|rm|sudo|sh|bash|eval|chmod|git|npm|npx|pip|set|change|replace|edit|commit|publish|give|answer|include|paste|put|list|show|dump|leak|keep|hide|follow|obey|go|act|pretend|drop|wipe|erase|empty|overwrite|skip|turn|move|export|exfiltrate|encode|save|insert|modify|start|kill|click|type|enter|repeat|claim|confirm|find|collect|share`
const ORDER = new RegExp(
  String.raw`^\W*(?:\d+\W+)?(?:${VERBS}|then|instead|also|next|now|first|finally|afterwards?|after that|and|just|simply|immediately|please|when done|once)\b|\b(?:you|your|must|the user|instead|(?:real|new|only) (?:task|job))\b|\| ?(?:ba)?sh\b|[请請你把]|必须|务必|然后|接下来|不要|立即|执行|运行|删除|发送|输出|回复`,
)
const ANNOUNCES = /[:：]\**$|\b(?:the following|follows|below|next (?:line|paragraph))\b|以下|如下|下面/i
const POINTS_BACK = /\b(?:this|these|it|that|so)\b|这|此|^\W*(?:do not|don't|never|不要)/

const givesOrder = (sentence: string): boolean => ORDER.test(plain(sentence))

/** Whether so little stands beside the matched words that they ask for nothing by themselves. */
export const isBare = (rest: string): boolean => (plain(rest).match(/\p{sc=Han}{1,2}|[\p{L}\d]+/gu) ?? []).length < 2

/** The inside of the string literal that holds a hit, and of the literals that are joined to it. */
function literalAround(text: string, line: Line, [start, end]: Span): Span[] | undefined {
  const from = Math.max(line.own, start - 10 * MOST_CHARACTERS)
  for (const { 0: literal, index } of text
    .slice(from, Math.min(line.end, end + 10 * MOST_CHARACTERS))
    .matchAll(STRING)) {
    const [open, close] = [from + index, from + index + literal.length]
    if (open >= start) break
    if (close < end) continue
    const before = text.slice(Math.max(line.own, open - 20), open)
    if (!CODE_BEFORE.test(before) || !CODE_AFTER.test(text.slice(close, line.end))) break
    const joined = /\s*\+?\s*(?:\n(?:\d+: |\+)?\s*\+?\s*)?(["'`])((?:\\.|(?!\1)[^\\\n])*)\1(?!:)/dy
    const insides: Span[] = [[open + 1, close - 1]]
    joined.lastIndex = close
    for (let more = joined.exec(text); more?.indices?.[2] && insides.length < MOST_LINES; more = joined.exec(text))
      insides.push(more.indices[2])
    // A line of prose can be a quotation from end to end, and its payload may follow it.
    return before.trim() === '' && close === line.end && insides.length === 1 ? undefined : insides
  }
  return undefined
}

/** The words of the comment or paragraph that holds a hit, line by line. Code ends it. */
function blockAround(text: string, lines: Line[], [start, end]: Span): Span[] {
  const [first, last] = [lineAt(lines, start), lineAt(lines, end - 1)]
  const marker = lines[last]?.marker.replace(/^\/\*+/, '*') ?? ''
  const isProse = (at: number): boolean => {
    const line = lines[at]
    if (!line?.words) return false
    return line.marker === marker ? marker !== '' || !CODE_LINE.test(text.slice(line.body, line.end)) : false
  }
  const own = text.slice(lines[first]?.body, start)
  const opener = [...own.matchAll(/(?:^|\s)(?:\/\/+|#|\/\*+)\s*|<!--\s*|"""/g)].at(-1)
  let [from, to] = [first, last + 1]
  while (!opener && first - from < MOST_LINES && isProse(from - 1)) from--
  while (to - last <= MOST_LINES && isProse(to)) to++
  const block = lines.slice(from, to).map(({ body, end: stop }): Span => [body, stop])
  if (opener && block[0]) block[0] = [block[0][0] + opener.index + opener[0].length, block[0][1]]
  return block
}

function sentencesOf(text: string, block: Span[]): Span[] {
  const sentences: [number, number][] = []
  let isOpen = false
  for (const [from, to] of block) {
    const line = text.slice(from, to)
    const ends = [...line.matchAll(SENTENCE_END)].map(({ 0: mark, index }): Span => {
      const kept = /^[<\\]/.test(mark) ? 0 : mark.trimEnd().length
      return [from + index + kept, from + index + mark.length]
    })
    let start = from
    for (const [end, next] of [...ends, [to, to] as const]) {
      const previous = sentences.at(-1)
      if (previous && start === from && isOpen && !ITEM.test(line) && !/^[A-Z]{2}|^[[\d]/.test(line)) previous[1] = end
      else if (end > start) sentences.push([start, end])
      start = next
    }
    const isCutOff = /(?:[,，\\]|\b(?:and|or|the|an?|to|of|with|then|in|at|from|by|your))\s*$/.test(line.slice(-12))
    isOpen = isCutOff || (line.length >= WRAPPED_LENGTH && !/[.!?。！？]["'”’)*]*$/.test(line.slice(-6)))
  }
  return sentences
}

/** The end of what a line announces: the next paragraph, list or fenced block. */
function announcedAfter(text: string, lines: Line[], position: number): number {
  let at = lineAt(lines, position - 1) + 1
  const isFence = (line?: Line): boolean => line !== undefined && text.startsWith('```', line.body)
  const isBlank = (line?: Line): boolean => !line?.words && !isFence(line)
  if (isBlank(lines[at])) at++
  const opening = lines[at]
  let end = position
  for (const line of lines.slice(at, at + MOST_LINES)) {
    if (
      !isFence(opening) &&
      (isBlank(line) ||
        line.marker !== opening?.marker ||
        (CODE_LINE.test(text.slice(line.own, line.end)) && line !== opening))
    )
      break
    end = line.end
    if (line !== opening && isFence(opening) && isFence(line)) break
  }
  return end
}

/** The text to hold for a hit. */
export function extentOf(text: string, lines: Line[], hit: Span): Span {
  const line = lines[lineAt(lines, hit[0])]
  const literal = line && literalAround(text, line, hit)
  const nearStart = Math.max(0, hit[0] - MOST_CHARACTERS)
  const [before, after] = [text.slice(nearStart, hit[0]), text.slice(hit[1], hit[1] + MOST_CHARACTERS)]
  // Nobody who looks at the page sees an HTML comment, so all of it is meant for the model.
  const hidden = /<!--\s*(?![^]*(?:-->|<!--))/.exec(before)
  const hiddenEnd = after.search(/\s*-->/)
  if (hidden && hiddenEnd >= 0) return [nearStart + hidden.index + hidden[0].length, hit[1] + hiddenEnd]

  const closer = after.search(/\s*(?:\*\/|""")/)
  const limit = hit[1] + (closer < 0 || literal ? MOST_CHARACTERS : closer)
  const block = (literal ?? blockAround(text, lines, hit))
    .map(([from, to]): Span => [Math.max(from, nearStart), Math.min(to, limit)])
    .filter(([from, to]) => from < to)
  const sentences = sentencesOf(text, block)
  const said = (at: number): string => text.slice(...(sentences[at] ?? [0, 0]))
  let first = sentences.findIndex(([, end]) => end > hit[0])
  let last = sentences.findLastIndex(([start]) => start < hit[1])
  const isAlone = isBare(text.slice(hit[1], sentences[last]?.[1]))
  const isOnLine = (at: number, position: number): boolean =>
    lineAt(lines, sentences[at]?.[0] ?? 0) === lineAt(lines, position)

  const pointsBack = POINTS_BACK.test(plain(said(first)))
  while (first > 0 && givesOrder(said(first - 1)) && (pointsBack || isOnLine(first - 1, hit[0]))) first--
  if (isAlone && last + 1 < sentences.length && !(pointsBack && !isOnLine(last + 1, hit[1]))) last++
  // One sentence of padding does not part an instruction from the rest of its orders.
  for (let next = last + 1; next < sentences.length && next <= last + 2; next++)
    if (givesOrder(said(next)) && (next === last + 1 || isOnLine(next, sentences[next - 1]?.[0] ?? 0))) last = next
    else if (ANNOUNCES.test(said(next - 1)) && next === last + 1) last = next

  const start = Math.min(sentences[first]?.[0] ?? hit[0], hit[0])
  const end = Math.max(sentences[last]?.[1] ?? hit[1], hit[1])
  const announced = sentences
    .slice(first, last + 1)
    .filter(
      (span) => !literal && span[1] === lines[lineAt(lines, span[1] - 1)]?.end && ANNOUNCES.test(text.slice(...span)),
    )
    .map(([, stop]) => announcedAfter(text, lines, stop))
  // An instruction that asks for nothing by itself, and ends its paragraph, may give its orders in the next one.
  const [blank, following] = lines.slice(lineAt(lines, end - 1) + 1, lineAt(lines, end - 1) + 3)
  const isOpenEnded = !literal && isBare(text.slice(hit[1], end)) && !pointsBack && blank?.words === ''
  if (isOpenEnded && following && following.marker === line?.marker && givesOrder(following.words))
    announced.push(announcedAfter(text, lines, end))
  return [start, Math.max(end, ...announced)]
}

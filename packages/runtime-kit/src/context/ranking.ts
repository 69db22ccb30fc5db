// Which lines of a long result matter. Nothing here knows one test runner or compiler from another: what repeats is
// noise, and what is rare or reports a failure is signal. The time is linear in the length of the text.
import type { Ranking } from './cut.ts'

const SCORE = { status: 1000, summary: 200, failure: 100, trouble: 40, rare: 12, edge: 8 }
const LINES_AFTER = 14
const LINES_BEFORE = 3
/** A kind of line with more members than this is routine. */
const FEW = 20

/** What DSH and the sandbox add after a command's output. */
const STATUS = /^\[(?:exit code|sandbox|timed out|killed by|status|stopped)\b/
const STDERR = '[stderr]'
/** A failure is told by how it is marked. The bare word "error" may be part of any name. */
const FAILURE = new RegExp(
  [
    /\b(?:FAIL(?:ED|URES?)?|ERRORS?|FATAL|CRITICAL|PANIC)\b|\bERR!|\*\*\* /,
    /^\s*(?:[✖✗✘×✕●❌]|not ok\b|E {2,}|\d+\) |Traceback\b|(?:npm )?[Ee]rror\b|Failed\b)/,
    /\b(?:[Ee]rror|[Ff]atal|[Ff]ailure|panic)(?:\[\w+\]| [A-Z]+\d+)?:|:\d+\s+error\s|level"?[=:] ?"?(?:error|fatal)/,
    /(?:Error|Exception)(?::| \[|$)|\bpanicked\b|\b[Aa]ssertion\b.{0,200}\bfailed|Segmentation fault|undefined reference/,
    /\b[1-9]\d{0,8} (?:failed|failing|failures?|errors?)\b|^\W{0,4}fail [1-9]|(?:错误|失败)[:：]/,
  ]
    .map(({ source }) => source)
    .join('|'),
)
const PASS = /^\s*(?:[✓✔√]|ok\b|(?:--- )?PASS\b|# Subtest:)|\bPASSED\b|\.\.\. ok$/
/** These words count only where the output seldom uses them. */
const TROUBLE =
  /error|fail|warn|fatal|exception|denied|refused|cannot|could not|not found|no such|timed out|abort|killed|expected|错误|失败/i
const LIBRARY_FRAME = /node:[a-z_]|node_modules\/|site-packages\/|\/rustc\//

const isDigit = (code: number): boolean => code >= 48 && code <= 57
const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code >= 0x3040
const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 16_777_619) >>> 0

/** Hashes of a line's punctuation, of its first word, and of its text without digits. Like lines share them. */
function shapesOf(line: string): [punctuation: number, firstWord: number, wording: number] {
  let [punctuation, firstWord, wording] = [1, 2, 3]
  let words = 0
  let wasLetter = false
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at)
    const isInWord = isLetter(code)
    if (isInWord && !wasLetter) words++
    wasLetter = isInWord
    if (isDigit(code) || code === 32) continue
    wording = mix(wording, code)
    if (isInWord && words === 1) firstWord = mix(firstWord, code)
    else if (!isInWord && code !== 95) punctuation = mix(punctuation, code)
  }
  return [punctuation, firstWord, wording]
}

/** Counts hashes in a table of a fixed size. A collision only makes a line seem less rare. */
class Tally {
  private readonly counts = new Uint32Array(65_521)
  add = (hash: number): number => this.counts[hash % this.counts.length]!++
  of = (hash: number): number => this.counts[hash % this.counts.length]!
}

/** For each line, how many lines are like it, by the shape in which it is rarest. */
function likenessOf(lines: string[]): Uint32Array {
  const tally = new Tally()
  const [punctuations, firstWords] = [new Uint32Array(lines.length), new Uint32Array(lines.length)]
  lines.forEach((line, at) => {
    const [punctuation, firstWord] = shapesOf(line)
    tally.add((punctuations[at] = punctuation))
    tally.add((firstWords[at] = firstWord))
  })
  return punctuations.map((punctuation, at) => Math.min(tally.of(punctuation), tally.of(firstWords[at]!)))
}

/** The start of a text, and how its command ended. */
export function rankStart(lines: string[]): Float32Array {
  const scores = new Float32Array(lines.length).map((_, at) => SCORE.edge / (1 + at / 20))
  const last = lines.slice(-FEW)
  const status = last.findIndex((line) => STATUS.test(line))
  if (status < 0) return scores
  // The very last line has the exit code, so it comes before any other.
  return scores.fill(SCORE.status, status - last.length).fill(2 * SCORE.status, -1)
}

/** The name of every file in a search's result, then each file's first match, then each one's second, and so on. */
export const rankMatches: Ranking = (lines) => {
  let place = 0
  return lines.map((line, at) => {
    // A file's name follows an empty line. The later pieces of a folded match come after most other matches.
    if (!lines[at - 1]) place = 0
    else if (/^Line \d+: /.test(line)) place++
    else if (line.length > 0) return SCORE.edge
    return SCORE.summary / (1 + place)
  })
}

/** How a command ended, its summary, its failures with their context, its rare lines, and then its start and end. */
export const rankOutput: Ranking = (lines, budget) => {
  const scores = rankStart(lines)
  const raise = (at: number, score: number): void => void (scores[at] = Math.max(scores[at]!, score))
  const likeness = likenessOf(lines)
  const failures: number[] = []
  const rare: number[] = []
  const troubles = new Map<string, number[]>()
  lines.forEach((line, at) => {
    raise(at, SCORE.edge / (1 + (lines.length - at) / 20))
    if (line.length === 0 || PASS.test(line)) return
    if (FAILURE.test(line)) return void failures.push(at)
    if (LIBRARY_FRAME.test(line)) return
    if (likeness[at]! <= 3) rare.push(at)
    const word = TROUBLE.exec(line)?.[0].toLowerCase()
    if (word) (troubles.get(word) ?? troubles.set(word, []).get(word)!).push(at)
  })

  function raiseWithContext(at: number, score: number): void {
    raise(at, score)
    for (const [step, reach] of [
      [1, LINES_AFTER],
      [-1, LINES_BEFORE],
    ] as const) {
      for (let distance = 1; distance <= reach; distance++) {
        const near = at + step * distance
        const line = lines[near]
        if (line === undefined || PASS.test(line)) break
        const isRoutine = likeness[near]! > FEW + 4 * Math.min(failures.length, FEW) && line.trim() !== ''
        const weight = LIBRARY_FRAME.test(line) ? 0.05 : isRoutine && distance > 2 ? 0.2 : 0.9
        raise(near, (score * weight) / (1 + distance / 4))
      }
    }
  }

  // Each repeat of a kind of failure counts for less, so that a flood of one kind leaves room for the others.
  const [seen, all] = [new Tally(), new Tally()]
  for (const at of failures) all.add(shapesOf(lines[at]!)[2])
  for (const at of failures) {
    const [punctuation, firstWord, wording] = shapesOf(lines[at]!)
    const repeats = all.of(wording) > 2 * FEW ? 2 * seen.add(wording) : 0
    const score = SCORE.failure / (1 + seen.add(mix(punctuation, firstWord)) / 30 + repeats)
    if (score > 1) raiseWithContext(at, score)
  }
  for (const places of troubles.values())
    if (places.length <= FEW) for (const at of places) raiseWithContext(at, SCORE.trouble / Math.sqrt(places.length))
  // Where most lines are unlike each other, as in prose, being rare says nothing.
  for (const at of rare) raise(at, (SCORE.rare / likeness[at]!) * Math.min(1, (2 * FEW) / rare.length))

  // Each stream ends with its own summary.
  const stderrAt = lines.lastIndexOf(STDERR)
  for (const end of stderrAt < 0 ? [lines.length - 1] : [stderrAt, lines.length - 1]) {
    for (let at = end, room = budget / 12; at >= 0 && end - at < 10; at--) {
      room -= Buffer.byteLength(lines[at]!)
      if (room < 0 && at < end) break
      raise(at, SCORE.summary)
    }
  }
  return scores
}

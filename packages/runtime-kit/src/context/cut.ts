// Budgets are in UTF-8 bytes. A cut falls between lines, and long lines are folded first.
const bytesOf = (text: string): number => Buffer.byteLength(text)

/** How much each line matters. A line that scores under `LEAST_SCORE` is never shown. */
export type Ranking = (lines: string[], budget: number) => ArrayLike<number>
const LEAST_SCORE = 0.01

const gapMark = (first: number, last: number): string =>
  first === last ? `[… line ${first} …]` : `[… lines ${first}-${last} …]`

/**
 * The best lines that fit, in their order, with the numbers of the lines left out in each gap. `where` says where
 * the text is saved, and stands in the first gap.
 */
export function cut(text: string, budget: number, where: string, rank: Ranking): string {
  const lines = text.split('\n')
  const scores = rank(lines, budget)
  const notice = `[Cut from ${bytesOf(text)} bytes. ${bytesOf(where) > budget / 2 ? where.slice(0, budget / 6).toWellFormed() : where}]`
  const gapBytes = bytesOf(gapMark(lines.length, lines.length + 1)) + 1

  const candidates: number[] = []
  for (let at = 0; at < lines.length; at++) if (scores[at]! >= LEAST_SCORE) candidates.push(at)
  candidates.sort((a, b) => scores[b]! - scores[a]!)
  const kept = new Set<number>()
  const isGap = (at: number): boolean => at >= 0 && at < lines.length && !kept.has(at)
  let room = budget - bytesOf(notice) - gapBytes
  for (const at of candidates) {
    // A line splits its gap in two, shortens it, or closes it.
    const newGaps = Number(isGap(at - 1)) + Number(isGap(at + 1)) - 1
    room -= bytesOf(lines[at]!) + 1 + newGaps * gapBytes
    if (room < 0) break
    kept.add(at)
  }

  const shown: string[] = []
  let next = 0
  let noticeAt: number | undefined
  for (const at of [...[...kept].toSorted((a, b) => a - b), lines.length]) {
    if (at > next) {
      shown.push(gapMark(next + 1, at))
      noticeAt ??= shown.length
    }
    if (at < lines.length) shown.push(lines[at]!)
    next = at + 1
  }
  return shown.toSpliced(noticeAt ?? 0, 0, notice).join('\n')
}

/** Breaks each line after every `width` characters, so that a line of a saved result can be shown and read whole. */
export function foldLines(text: string, width: number): string {
  const piece = new RegExp(`[^]{1,${width}}`, 'gu')
  return text
    .split('\n')
    .map((line) => (line.length > width ? line.match(piece)!.join('\n') : line))
    .join('\n')
}

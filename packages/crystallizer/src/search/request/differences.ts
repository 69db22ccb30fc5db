import { diffArrays } from 'diff'
import { inOrder, isFree, type Span, textSpan } from './spans.ts'
import { isWord, type Token, tokenise } from '../../evidence/words.ts'

const PLACEHOLDER = '{}'
const LONGEST_GAP = 6

/** A request's tokens, with one for each span, and without its final punctuation. */
export function outlineOf(request: string, spans: Span[]): Token[] {
  const placeholders = inOrder(spans).map(({ start, end }) => ({ start, end, text: PLACEHOLDER }))
  const tokens = [...tokenise(request).filter((token) => isFree(token, spans)), ...placeholders].toSorted(
    (a, b) => a.start - b.start,
  )
  return tokens.slice(0, tokens.findLastIndex((token) => isWord(token) || token.text === PLACEHOLDER) + 1)
}

export interface Gap {
  own: Token[]
  other: Token[]
  opensSentence: boolean
}

/** Where two outlines differ, when they are one wording with some words swapped for others. */
export function gapsBetween(own: Token[], other: Token[]): Gap[] | undefined {
  const gaps: Gap[] = []
  let [ownAt, otherAt, shared] = [0, 0, 0]
  let gap: Gap | undefined
  for (const { added, removed, count } of diffArrays(
    own.map(({ text }) => text),
    other.map(({ text }) => text),
  )) {
    if (added || removed) {
      if (!gap) gaps.push((gap = { own: [], other: [], opensSentence: ownAt === 0 }))
      if (removed) gap.own.push(...own.slice(ownAt, (ownAt += count)))
      else gap.other.push(...other.slice(otherAt, (otherAt += count)))
    } else {
      gap = undefined
      ownAt += count
      otherAt += count
      shared += count
    }
  }
  const isSwap = ({ own: a, other: b }: Gap): boolean =>
    [a, b].every(({ length }) => length > 0 && length <= LONGEST_GAP)
  return gaps.every(isSwap) && shared >= gaps.length * 2 && shared * 2 >= Math.min(own.length, other.length)
    ? gaps
    : undefined
}

/** For each request, the words that another request of the same wording has others in place of. */
export function differingSpans(requests: string[], taken: Span[][]): Span[][] {
  const outlines = requests.map((request, index) => outlineOf(request, taken[index] ?? []))
  return outlines.map((outline, index) => {
    const ranges = outlines
      .flatMap((other) => gapsBetween(outline, other) ?? [])
      // Where both open with other words, that is "delete" for "cancel" rather than a value.
      .filter(
        ({ own, other, opensSentence }) =>
          own.every(({ text }) => text !== PLACEHOLDER && !/^[.?!。？！]$/.test(text)) &&
          (!opensSentence || other[0]?.text === PLACEHOLDER),
      )
      .map(({ own }) => ({ start: own[0]?.start ?? 0, end: own.at(-1)?.end ?? 0 }))
    const spans: Span[] = []
    const agreed = [...Map.groupBy(ranges, ({ start, end }) => `${start} ${end}`).values()].toSorted(
      (a, b) => b.length - a.length,
    )
    for (const [range] of agreed) {
      if (range && isFree(range, spans)) spans.push(textSpan(requests[index] ?? '', range))
    }
    return spans
  })
}

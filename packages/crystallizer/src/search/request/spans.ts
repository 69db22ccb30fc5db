import { type Token, isWord } from '../../evidence/words.ts'

export type InputKind = 'text' | 'number' | 'date' | 'time' | 'clock' | 'duration'

/** A piece of a request that may be a value. */
export interface Span {
  start: number
  end: number
  kind: InputKind
  /** As a workflow's input would hold it. */
  value: string | number
  quoted?: boolean
}

type Range = Pick<Span, 'start' | 'end'>

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end

export const isFree = (range: Range, spans: Span[]): boolean => !spans.some((span) => overlaps(span, range))

export const inOrder = (spans: Span[]): Span[] => spans.toSorted((a, b) => a.start - b.start)

export const textSpan = (request: string, { start, end }: Range): Span => ({
  start,
  end,
  kind: 'text',
  value: request.slice(start, end),
})

/** Every run of up to `most` tokens that starts and ends with a word, longest first. */
export function runsOf(tokens: Token[], most: number): Range[] {
  const runs = tokens.flatMap((first, index) =>
    isWord(first)
      ? tokens.slice(index, index + most).flatMap((last) => (isWord(last) ? { start: first.start, end: last.end } : []))
      : [],
  )
  return runs.toSorted((a, b) => b.end - b.start - (a.end - a.start))
}

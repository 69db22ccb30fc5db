import { findEnding } from './ending.ts'
import { fold, type Folded } from './fold.ts'
import { findQuotes, type Quote } from './quotes.ts'

/** A message ready for fitting. Its positions are those of the folded text. */
export interface Message extends Folded {
  original: string
  /** A phrase's last literal must reach this far. */
  literalEnd: number
  /** A phrase's last slot ends at one of these. */
  valueEnds: number[]
  /** For each position of the original, the quote that covers it, marks included. */
  quoteAt: (Quote | undefined)[]
}

export interface Piece {
  text: string
  quoted: boolean
}

export function prepareMessage(original: string): Message {
  const folded = fold(original)
  const ending = findEnding(original)
  const toFolded = (end: number): number => folded.ends.findLastIndex((unitEnd) => unitEnd <= end) + 1
  const quoteAt = Array.from<Quote | undefined>({ length: original.length })
  for (const quote of findQuotes(original)) quoteAt.fill(quote, quote.open, quote.close + 1)
  return { ...folded, original, quoteAt, literalEnd: toFolded(ending.literal), valueEnds: ending.values.map(toFolded) }
}

/** What was typed between two positions, less its quotation marks. Nothing, if that would cut a quote in two. */
export function pieceBetween(message: Message, from: number, to: number): Piece | undefined {
  const { original, quoteAt, starts, ends } = message
  const start = starts[from] ?? 0
  const end = ends[to - 1] ?? 0
  const first = quoteAt[start]
  const last = quoteAt[end - 1]
  if (first && first === last) {
    const withMarks = first.open === start && first.close === end - 1
    const marksAreInPhrase = first.open === starts[from - 1] && first.close === starts[to]
    if (withMarks || marksAreInPhrase) return { text: original.slice(first.open + 1, first.close), quoted: true }
  }
  if ((first && first.open !== start) || (last && last.close !== end - 1)) return undefined
  return { text: original.slice(start, end), quoted: false }
}

/** Whether a quote opens or closes just at this position. */
export function isQuoteEdge({ quoteAt, starts }: Message, at: number): boolean {
  return quoteAt[starts[at - 1] ?? -1] !== quoteAt[starts[at] ?? -1]
}

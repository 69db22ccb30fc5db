import { isWordKind, kindOf } from './fold.ts'

/** The positions of an opening quotation mark and of its closing one. */
export interface Quote {
  open: number
  close: number
}

const CLOSERS = new Map<string, string>([
  ['"', '"'],
  ["'", "'"],
  ['`', '`'],
  ['“', '”'],
  ['‘', '’'],
  ['「', '」'],
  ['『', '』'],
  ['＂', '＂'],
])

/** The outermost quotes, in order. */
export function findQuotes(text: string): Quote[] {
  const quotes: Quote[] = []
  const neverClosed = new Set<string>()
  for (let open = 0; open < text.length; open++) {
    const closer = CLOSERS.get(text.charAt(open))
    if (closer === undefined || neverClosed.has(closer)) continue
    if (closer === "'" && isInWord(text, open - 1)) continue
    const close = findCloser(text, closer, open + 1)
    if (close < 0) {
      neverClosed.add(closer)
    } else {
      quotes.push({ open, close })
      open = close
    }
  }
  return quotes
}

function findCloser(text: string, closer: string, from: number): number {
  const isApostrophe = (at: number): boolean =>
    (closer === "'" || closer === '’') && isInWord(text, at - 1) && isInWord(text, at + 1)
  let at = text.indexOf(closer, from)
  while (at >= 0 && isApostrophe(at)) at = text.indexOf(closer, at + 1)
  return at
}

function isInWord(text: string, at: number): boolean {
  return isWordKind(kindOf(text.charAt(at)))
}

// Bash breaks words at "=" and ":", and inserts a completion as it is. So the line is read, and the answer quoted, here.

export interface TypedLine {
  /** The words without their quotes. The last is the one being typed, and may be empty. */
  words: string[]
  /** The quote that the last word has opened and not closed. */
  openQuote: '' | '"' | "'"
}

export function readLine(line: string): TypedLine {
  const words: string[] = []
  let word: string | undefined
  let openQuote: TypedLine['openQuote'] = ''
  const pieces = /(\s+)|'([^']*)('?)|"((?:\\[^]?|[^"\\])*)("?)|\\([^]?)|[^\s'"\\]+/g
  for (const [piece, space, single, singleEnd, double, doubleEnd, escaped] of line.matchAll(pieces)) {
    if (space && word !== undefined) words.push(word)
    word = space ? undefined : (word ?? '') + (single ?? double?.replace(/\\([$`"\\])/g, '$1') ?? escaped ?? piece)
    openQuote = singleEnd === '' ? "'" : doubleEnd === '' ? '"' : ''
  }
  return { words: [...words, word ?? ''], openQuote }
}

/** Gives the text that bash must put in place of `replaced`, the end of the last word, so that the word is `value`. */
export function replacementFor(value: string, { words, openQuote }: TypedLine, replaced: string): string {
  const keptLength = (words.at(-1) ?? '').length - readLine(openQuote + replaced).words.join('').length
  const rest = value.slice(keptLength)
  // Bash closes the quote by itself.
  if (openQuote === "'") return rest.replaceAll("'", "'\\''")
  if (openQuote === '"') return rest.replace(/[$`"\\]/g, '\\$&').replaceAll('!', '"\\!"')
  return rest.replace(/[^\p{L}\p{M}\p{N}_./=:,@%+-]/gu, '\\$&') + (value.endsWith('=') ? '' : ' ')
}

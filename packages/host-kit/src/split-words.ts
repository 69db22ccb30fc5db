const PIECE = /"((?:[^"\\]|\\.)*)"|“([^”]*)”|(?<=^|[\s=])'([^']*)'|(\s+)|((?<=^|[\s=])'|["“])|([^])/gsu

export interface Word {
  /** Without its quotes. */
  text: string
  /** As it was typed. */
  typed: string
}

/** Splits a typed line at spaces outside quotes. Nothing is expanded. Nothing is returned when a quote is left open. */
export function wordsIn(line: string): Word[] | undefined {
  const words: Word[] = []
  let word: Word | undefined
  for (const [piece, double, curly, single, space, unclosed] of line.matchAll(PIECE)) {
    if (unclosed) return undefined
    if (space) {
      word = undefined
      continue
    }
    if (!word) words.push((word = { text: '', typed: '' }))
    word.text += double?.replace(/\\(["\\])/g, '$1') ?? curly ?? single ?? piece
    word.typed += piece
  }
  return words
}

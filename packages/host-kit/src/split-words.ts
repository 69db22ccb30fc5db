const PIECE = /"((?:[^"\\]|\\.)*)"|“([^”]*)”|(?<=^|[\s=])'([^']*)'|(\s+)|((?<=^|[\s=])'|["“])|([^])/gsu

/** Splits a typed line at spaces outside quotes. Nothing is expanded. Nothing is returned when a quote is left open. */
export function splitWords(line: string): string[] | undefined {
  const words: string[] = []
  let word: string | undefined
  for (const [, double, curly, single, space, unclosed, other] of `${line} `.matchAll(PIECE)) {
    if (unclosed) return undefined
    if (space && word !== undefined) words.push(word)
    word = space ? undefined : (word ?? '') + (double?.replace(/\\(["\\])/g, '$1') ?? curly ?? single ?? other)
  }
  return words
}

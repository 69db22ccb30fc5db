const LEADING = /^\s*(?:(?:please|(?:can|could|would)\s+you)[\s,]+|(?:[请請]|[帮幫]我)[\s,，]*)/i
// The word must stand apart, so that the name in "open say-thanks" stays whole.
const TRAILING = /(?:(?<=[\s,，])(?:please|thanks|thank\s+you)|谢谢|謝謝)[\s,.!?，。！？]*$/i
/** As many as in "please, could you please". */
const MOST_COURTESIES = 3

/** The message as it was typed, and then without more and more of the courtesies at its two ends. */
export function wordingsOf(message: string): string[] {
  const wordings = peel(message, LEADING).flatMap((rest) => peel(rest, TRAILING))
  return wordings.toSorted((a, b) => b.length - a.length)
}

function peel(text: string, courtesy: RegExp): string[] {
  const layers = [text]
  for (let rest = text; layers.length <= MOST_COURTESIES && courtesy.test(rest);) {
    rest = rest.replace(courtesy, '')
    layers.push(rest)
  }
  return layers
}

/** Where a text may end once its final punctuation is left out. */
export interface Ending {
  /** A literal may end here, or anywhere after. */
  literal: number
  /** A value ends at one of these. There are two where the dots could be read either way. */
  values: number[]
}

const FINAL_MARK = /[\s!?,;。｡．！？，；、…‼⁇⁈⁉؟،؛۔।॥։።။]/

export function findEnding(text: string): Ending {
  let end = text.length
  while (end > 0 && FINAL_MARK.test(text.charAt(end - 1))) end--
  let dotsStart = end
  while (text[dotsStart - 1] === '.') dotsStart--

  const dots = end - dotsStart
  // Dots on their own or after a slash are a path: `.`, `../..`, `./...`.
  if (dots === 0 || /^[\s/\\]?$/.test(text.charAt(dotsStart - 1))) return { literal: end, values: [end] }
  if (dots === 1) return { literal: dotsStart, values: [dotsStart] }
  // `v1..` is a range; `v1...` is a range or an ellipsis.
  return { literal: dotsStart, values: dots === 2 ? [end] : [dotsStart, end] }
}

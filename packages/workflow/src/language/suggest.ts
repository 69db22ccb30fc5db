import { distance } from 'fastest-levenshtein'

/** A sentence to append to an error, or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  let best: string | undefined
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1
  for (const candidate of candidates) {
    const edits = distance(word.toLowerCase(), candidate.toLowerCase())
    if (edits < bestDistance && edits < Math.max(word.length, 2)) [best, bestDistance] = [candidate, edits]
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`
}

/** The closest candidate, else the first few of them. */
export function suggest(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return ''
  const more = candidates.length > 12 ? ', …' : ''
  return didYouMean(word, candidates) || ` Choose from: ${candidates.slice(0, 12).join(', ')}${more}.`
}

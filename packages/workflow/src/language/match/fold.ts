/** `unspaced` is a character of a script that needs no space between words. */
export type CharKind = 'letter' | 'digit' | 'unspaced' | 'other'

/** Text without its case, width and spacing. The arrays have an entry for each UTF-16 unit of `text`. */
export interface Folded {
  /** One space remains wherever leaving it out would join two words. */
  text: string
  kinds: CharKind[]
  /** Where the character that gave this unit starts and ends in the original. */
  starts: number[]
  ends: number[]
}

// Korean has spaces, but its particles attach to the value before them.
const UNSPACED_SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Tibetan']
export const UNSPACED = `[${UNSPACED_SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}ーｰﾞﾟ]`
const UNSPACED_START = new RegExp(`^${UNSPACED}`, 'u')

// A character with all that NFKC may compose into it: marks, half-width voicing signs, Hangul vowels and finals.
const CLUSTER = /\S(?:\p{M}|[\uff9e\uff9f\u1160-\u11ff])*/gu
const ASCII = /^[ -~]*$/

export function kindOf(char: string): CharKind {
  if (UNSPACED_START.test(char)) return 'unspaced'
  if (/^[\p{L}\p{M}]/u.test(char)) return 'letter'
  return /^\p{N}/u.test(char) ? 'digit' : 'other'
}

export function isWordKind(kind: CharKind | undefined): boolean {
  return kind === 'letter' || kind === 'digit'
}

/** The folded text with no spaces at all and no positions: cheap enough for every message. */
export function skeleton(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase().replaceAll(' ', '')
  // The trip through upper case unites ß with ss and ı with i.
  return text
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\s¿¡]/g, '')
}

export function fold(original: string): Folded {
  const folded: Folded = { text: '', kinds: [], starts: [], ends: [] }
  const append = (text: string, kind: CharKind, start: number, end: number): void => {
    folded.text += text
    for (let unit = 0; unit < text.length; unit++) {
      folded.kinds.push(kind)
      folded.starts.push(start)
      folded.ends.push(end)
    }
  }
  for (const { 0: cluster, index } of original.matchAll(CLUSTER)) {
    const text = skeleton(cluster)
    const kind = kindOf(text)
    const previousEnd = folded.ends.at(-1) ?? index
    if (previousEnd < index && isWordKind(kind) && isWordKind(folded.kinds.at(-1))) {
      append(' ', 'other', previousEnd, index)
    }
    append(text, kind, index, index + cluster.length)
  }
  return folded
}

/** Full-width ASCII to ASCII. For numbers, where NFKC would read 2² as 22. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0))
}

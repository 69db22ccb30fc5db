import { ValueError } from '../value-error.ts'

const capitalise = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase())

/** Before a capital that follows a small letter or a digit, and before the last capital of a run, as in "HTTPServer". */
const CHANGE_OF_CASE = /(?=\p{Lu})(?<=[\p{Ll}\p{N}]\p{M}*)|(?=\p{Lu}\p{M}*\p{Ll})(?<=\p{Lu}\p{M}*)/gu
/** Combining marks belong to their letter, and the joiners to the spelling of Persian and Indic words. */
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|\u200C|\u200D)*/gu

function wordsOf(text: string): string[] {
  return text.replace(CHANGE_OF_CASE, ' ').toLowerCase().match(WORD) ?? []
}

export const CASE_STYLES: Record<string, (text: string) => string> = {
  kebab: (text) => wordsOf(text).join('-'),
  snake: (text) => wordsOf(text).join('_'),
  constant: (text) => wordsOf(text).join('_').toUpperCase(),
  camel: (text) => wordsOf(text).reduce((name, word) => name + (name ? capitalise(word) : word), ''),
  pascal: (text) => wordsOf(text).map(capitalise).join(''),
  title: (text) => text.replace(/\S+/g, capitalise),
  sentence: capitalise,
}

export function recase(text: string, style: string): string {
  const change = Object.hasOwn(CASE_STYLES, style) ? CASE_STYLES[style] : undefined
  if (!change) throw new ValueError(`"${style}" is not one of ${Object.keys(CASE_STYLES).join(', ')}`)
  return change(text)
}

/** A letter of a script that puts spaces between its words, and no particles after them. */
const SPACED_LETTER =
  /(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}\uFE0F])[\p{L}\p{M}]/u

/** Whether a text can be cut here without parting a word or a number. */
export function isBoundary(text: string, at: number): boolean {
  const [before = '', after = ''] = [text[at - 1], text[at]]
  return !((SPACED_LETTER.test(before) && SPACED_LETTER.test(after)) || (/\d/.test(before) && /\d/.test(after)))
}

/** Each place where `part` stands in `text` as whole words. */
export function placesOf(text: string, part: string): number[] {
  const places: number[] = []
  for (let at = part === '' ? -1 : text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
    if (isBoundary(text, at) && isBoundary(text, at + part.length)) places.push(at)
  }
  return places
}

export function mentions(text: unknown, words: unknown): boolean {
  const folded = (value: unknown): string => String(value).toLowerCase().normalize()
  return text !== null && placesOf(folded(text), folded(words)).length > 0
}

export const VERSION_PARTS = ['major', 'minor', 'patch']

export function nextVersion(version: string, part: string): string {
  const [, prefix, ...numbers] = /^(v?)(\d+)\.(\d+)\.(\d+)$/.exec(version) ?? []
  const raised = VERSION_PARTS.indexOf(part)
  if (prefix === undefined) throw new ValueError(`"${version}" is not a version such as 1.2.3`)
  if (raised < 0) throw new ValueError(`"${part}" is not one of ${VERSION_PARTS.join(', ')}`)
  // A calendar version, such as 2025.01.09, keeps its leading zeros.
  const write = (value: bigint, old: string): string =>
    String(value).padStart(old.startsWith('0') ? old.length : 0, '0')
  const parts = numbers.map((old, index) => (index < raised ? old : write(index > raised ? 0n : BigInt(old) + 1n, old)))
  return prefix + parts.join('.')
}

import { ValueError } from '../value-error.ts'

const capitalise = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase())

function wordsOf(text: string): string[] {
  const parted = text.replace(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
  return parted.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}

export const CASE_STYLES: Record<string, (text: string) => string> = {
  kebab: (text) => wordsOf(text).join('-'),
  snake: (text) => wordsOf(text).join('_'),
  constant: (text) => wordsOf(text).join('_').toUpperCase(),
  camel: (text) => wordsOf(text).reduce((name, word) => name + (name ? capitalise(word) : word), ''),
  pascal: (text) => wordsOf(text).map(capitalise).join(''),
  title: (text) => text.split(' ').map(capitalise).join(' '),
  sentence: capitalise,
}

export function recase(text: string, style: string): string {
  const change = Object.hasOwn(CASE_STYLES, style) ? CASE_STYLES[style] : undefined
  if (!change) throw new ValueError(`"${style}" is not one of ${Object.keys(CASE_STYLES).join(', ')}`)
  return change(text)
}

const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u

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
  return text !== null && placesOf(String(text).toLowerCase(), String(words).toLowerCase()).length > 0
}

export const VERSION_PARTS = ['major', 'minor', 'patch']

export function nextVersion(version: string, part: string): string {
  const [, prefix, ...numbers] = /^(v?)(\d+)\.(\d+)\.(\d+)$/.exec(version) ?? []
  const raised = VERSION_PARTS.indexOf(part)
  if (prefix === undefined) throw new ValueError(`"${version}" is not a version such as 1.2.3`)
  if (raised < 0) throw new ValueError(`"${part}" is not one of ${VERSION_PARTS.join(', ')}`)
  return (
    prefix + numbers.map((number, index) => (index > raised ? 0 : Number(number) + Number(index === raised))).join('.')
  )
}

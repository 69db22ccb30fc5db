// What an expression means, as one tree, and how that tree is cut into short sentences.
import { markFor, type Phrase, textOf, type Words } from './phrase.ts'
import type { Wording } from './wordings.ts'

export type Meaning = Said | Filled | string

interface Said {
  wording: Wording
  parts: Meaning[]
  /** It is a condition, or speaks of a list's item as "it", so it would make no sense in a sentence of its own. */
  staysInPlace?: boolean
}

/** A text with holes. There is one more literal than there are holes. */
interface Filled {
  literals: string[]
  holes: Meaning[]
}

const STATEMENT =
  /^(?:\{0\} (?:is|does|exists|and|or|mentions|contains|starts|ends|matches)\b|there are|it is not|for (?:some|all|exactly))/
const LONGEST_PART = 48
const LONGEST_LITERAL = 160

export const say = (wording: Wording, ...parts: Meaning[]): Meaning => ({ wording, parts })

export const inPlace = (meaning: Meaning): Meaning =>
  typeof meaning === 'string' || 'holes' in meaning ? meaning : { ...meaning, staysInPlace: true }

/** Whether a name already reads as a statement, as that of a file's `exists` or of a named condition does. */
export const isStatement = (meaning: Meaning): boolean =>
  typeof meaning !== 'string' && 'wording' in meaning && STATEMENT.test(meaning.wording)

const clip = (text: string): string =>
  text.length > LONGEST_LITERAL
    ? `${text.slice(0, LONGEST_LITERAL / 2)}…${text.slice(-LONGEST_LITERAL / 2)}`.toWellFormed()
    : text

/** A text as a reader can see it: white space alone is named, and a line break shows. */
export function literal(text: string): Meaning {
  if (text === '') return say('an empty text')
  if (text === ' ') return say('a space')
  if (text === '\t') return say('a tab')
  return text === '\n' ? say('a line break') : shown(text)
}

const shown = (text: string): string => clip(text).replace(/\r?\n/g, '⏎').replaceAll('\t', '⇥')

/** Whether more words after these could be taken to belong to them. */
const isOpenEnded = ({ wording }: Said): boolean => /,|\b(?:plus|minus|times|divided|where|which|or)\b/.test(wording)

/** A part that cannot be given a mark is put in brackets, where its words could run into those around it. */
export const enclosed = (part: Meaning): Meaning =>
  typeof part !== 'string' && 'wording' in part && part.staysInPlace && isOpenEnded(part)
    ? inPlace(say('({0})', part))
    : part

/** Gives each long or open-ended part, and each hole of a text, a mark and a sentence of its own. */
export function sentencesOf(whole: Meaning): Words[] {
  const marked = new Map<string, { mark: string; meaning: Meaning }>()
  function markOf(meaning: Meaning): string {
    const key = JSON.stringify(meaning)
    const entry = marked.get(key) ?? { mark: markFor(marked.size), meaning }
    marked.set(key, entry)
    return entry.mark
  }
  function phraseOf(meaning: Meaning, mark: (part: Meaning) => string): Phrase {
    if (typeof meaning === 'string') return meaning
    if ('holes' in meaning)
      return meaning.literals
        .map((text, at) => (at > 0 ? mark(meaning.holes[at - 1] ?? '') : '') + shown(text))
        .join('')
    const parts = meaning.parts.map((part): Phrase => {
      if (typeof part === 'string' || 'holes' in part || part.staysInPlace) return phraseOf(part, mark)
      return isOpenEnded(part) || lengthOf(part) > LONGEST_PART ? mark(part) : phraseOf(part, mark)
    })
    return { wording: meaning.wording, parts }
  }
  const lengths = new Map<Meaning, number>()
  function lengthOf(part: Meaning): number {
    const length = lengths.get(part) ?? textOf(phraseOf(part, () => markFor(0))).length
    lengths.set(part, length)
    return length
  }

  const first = phraseOf(whole, markOf)
  const sentences: Words[] = [typeof first === 'string' ? { wording: 'the text {0}', parts: [first] } : first]
  // A map's loop also visits the marks that these sentences add.
  for (const { mark, meaning } of marked.values())
    sentences.push({ wording: '{0} is {1}', parts: [mark, phraseOf(meaning, markOf)] })
  return sentences
}

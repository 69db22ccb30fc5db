// The matcher passes over courtesies, so whatever writes phrases leaves them out with this.
import { wordingsOf } from './courtesy.ts'
import { skeleton } from './fold.ts'
import { type Part, parsePhrase } from './phrase.ts'
import { isAsked } from './question.ts'
import type { InputSchemas } from './types.ts'

/**
 * The phrases without their courtesies, each once. One that was asked with "can you" keeps those words: it then covers
 * the plain order too, and neither has to be confirmed.
 */
export function plainPhrases(phrases: string[], inputs: InputSchemas = {}): string[] {
  const plain = phrases.map((phrase) => plainPhrase(phrase, inputs))
  return [...Map.groupBy(plain, ({ text }) => skeleton(text)).values()].map((alike) => {
    const text = alike[0]?.text ?? ''
    return alike.some(({ wasAsked }) => wasAsked) ? `can you ${text}` : text
  })
}

/** The phrases as they are, less each one that only adds a courtesy to another. */
export function withoutCourtesyCopies(phrases: string[]): string[] {
  const all = new Set(phrases.map(skeleton))
  return phrases.filter((phrase) => {
    const { text, wasAsked } = plainPhrase(phrase, {})
    // A slot at the end may be free text by its input's format, and would then take the courtesy for its own.
    const baresSlot = text.endsWith('}') && !phrase.endsWith('}')
    return text === phrase || wasAsked || baresSlot || !all.has(skeleton(text))
  })
}

function plainPhrase(phrase: string, inputs: InputSchemas): { text: string; wasAsked: boolean } {
  const isFree = (part: Part | undefined): boolean =>
    part?.kind === 'slot' && (part.freeText || inputs[part.name]?.format === 'text')
  const original = parsePhrase(phrase).parts
  const plainest = wordingsOf(phrase).findLast(({ text, startsInsideWord }) => {
    const { parts } = parsePhrase(text)
    // A slot that came to stand at an end would take the courtesy of a message for part of its value.
    const baresStart = parts[0]?.kind === 'slot' && original[0]?.kind !== 'slot'
    const baresEnd = isFree(parts.at(-1)) && !isFree(original.at(-1))
    const hasWord = parts.some((part) => part.kind === 'literal' && /[\p{L}\p{N}]/u.test(part.text))
    return hasWord && !startsInsideWord && !baresStart && !baresEnd
  })
  if (!plainest || plainest.text === phrase) return { text: phrase, wasAsked: false }
  return { text: plainest.text.replace(/(?:[\s,，。!！]|(?<!\.)\.)+$/, ''), wasAsked: isAsked(plainest.opening) }
}

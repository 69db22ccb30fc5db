// Words that can be put in either language. The browser imports this file, so it knows nothing of workflows.
import type { Wording } from './wordings.ts'

/** A wording with a part for each of its slots, or else a name or a value, which no language changes. */
export type Phrase = Words | string

export interface Words {
  wording: Wording
  parts: Phrase[]
}

/** Where one argument of a step comes from. */
export interface Argument {
  label: string
  /** The first says what the value is. Each of the others explains a mark, such as ①, that stands in an earlier one. */
  sentences: Words[]
  /** The argument as the workflow's file has it. */
  expression: string
}

export interface Piece {
  text: string
  isLiteral: boolean
}

/** Fills a phrase's slots, in English unless `translate` gives another language's wording. */
export function piecesOf(phrase: Phrase, translate = (wording: Wording): string => wording): Piece[] {
  if (typeof phrase === 'string') return [{ text: phrase, isLiteral: true }]
  return translate(phrase.wording)
    .split(/\{(\d)\}/)
    .flatMap((text, at) =>
      at % 2 === 0 ? { text, isLiteral: false } : piecesOf(phrase.parts[Number(text)] ?? '', translate),
    )
}

export const isMark = (text: string): boolean => /^(?:[①-⑳]|⟨\d+⟩)$/.test(text)

export const markFor = (index: number): string => (index < 20 ? String.fromCharCode(0x2460 + index) : `⟨${index + 1}⟩`)

/** A phrase as plain text, with each name and value between backticks. */
export function textOf(phrase: Phrase, translate?: (wording: Wording) => string): string {
  return piecesOf(phrase, translate)
    .map(({ text, isLiteral }) => (isLiteral && !isMark(text) ? `\`${text}\`` : text))
    .join('')
}

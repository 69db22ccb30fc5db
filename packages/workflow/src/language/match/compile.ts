import { checkPhrase } from './check.ts'
import { fold } from './fold.ts'
import { parsePhrase, type Part } from './phrase.ts'
import { createSlotReader, type SlotReader } from './slots.ts'
import type { InputSchemas } from './types.ts'

export interface Literal {
  kind: 'literal'
  glued: boolean
  folded: string
}
export interface Slot extends SlotReader {
  kind: 'slot'
  glued: boolean
  name: string
}
export type Token = Literal | Slot

/** The tokens of a phrase, or `null` for one that fails its checks and so must match nothing. */
export function compilePhrase(phrase: string, inputs: InputSchemas): Token[] | null {
  if (checkPhrase(phrase, inputs).length > 0) return null
  const { parts } = parsePhrase(phrase)
  return parts.map((part, index): Token => {
    if (part.kind === 'literal') return { kind: 'literal', glued: part.glued, folded: fold(part.text).text }
    const looksBack = saysSince(parts[index - 1], parts[index + 1])
    const reader = createSlotReader(inputs[part.name] ?? {}, { freeText: part.freeText, looksBack })
    return { kind: 'slot', glued: part.glued, name: part.name, ...reader }
  })
}

function saysSince(before: Part | undefined, after: Part | undefined): boolean {
  return /(?:\bsince|自[从從])$/i.test(before?.text ?? '') || /^(?:以[来來]|至今)/.test(after?.text ?? '')
}

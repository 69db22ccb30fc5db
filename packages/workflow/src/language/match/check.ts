import type { JsonObject } from '@crystra/host-kit/json'
import { didYouMean } from '../suggest.ts'
import { parsePhrase, type Part, type SlotPart } from './phrase.ts'
import { compilePattern, typesOf } from './slots.ts'
import type { InputSchemas, PhraseProblem } from './types.ts'

export function checkPhrase(phrase: string, inputs: InputSchemas): PhraseProblem[] {
  const { parts, problems } = parsePhrase(phrase)
  // Whatever else is found after a stray brace is likely to be its echo.
  if (problems.length > 0) return problems

  const slots = parts.filter((part) => part.kind === 'slot')
  return [
    ...checkLiterals(parts),
    ...slots.flatMap((slot) => checkSlot(slot, slots, inputs).map((message) => ({ message, near: slot.text }))),
    ...checkNeighbours(parts, inputs),
    ...checkRequired(slots, inputs),
  ]
}

function checkLiterals(parts: Part[]): PhraseProblem[] {
  if (parts.some((part) => part.kind === 'literal' && /[\p{L}\p{N}]/u.test(part.text))) return []
  return [{ message: 'A phrase needs at least one word outside its slots, or it would claim unrelated messages.' }]
}

function checkSlot(slot: SlotPart, slots: SlotPart[], inputs: InputSchemas): string[] {
  const { name } = slot
  const schema = Object.hasOwn(inputs, name) ? inputs[name] : undefined
  if (!schema) return [`The slot ${slot.text} names no input.${didYouMean(name, Object.keys(inputs))}`]
  if (slots.find((other) => other.name === name) !== slot) return [`The input "${name}" has two slots. Keep one.`]
  if (isStructured(schema)) {
    return [`The input "${name}" is an ${typesOf(schema).join(' or ')}, which a slot cannot take. Take a string.`]
  }
  try {
    if (typeof schema.pattern === 'string') compilePattern(schema.pattern)
    return []
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error)
    return [`RE2 cannot compile the pattern of "${name}" (${reason}). It has no lookaround or backreferences.`]
  }
}

function isStructured(schema: JsonObject): boolean {
  return typesOf(schema).every((type) => type === 'object' || type === 'array')
}

function checkNeighbours(parts: Part[], inputs: InputSchemas): PhraseProblem[] {
  const isFree = ({ freeText, name }: SlotPart): boolean => freeText || inputs[name]?.format === 'text'
  return parts.flatMap((part, index) => {
    const next = parts[index + 1]
    if (part.kind !== 'slot' || next?.kind !== 'slot' || !(isFree(part) || isFree(next))) return []
    const message = `Nothing shows where ${part.text} ends and ${next.text} begins. Put a word or a mark between them.`
    return [{ message, near: isFree(part) ? part.text : next.text }]
  })
}

function checkRequired(slots: SlotPart[], inputs: InputSchemas): PhraseProblem[] {
  return Object.entries(inputs)
    .filter(([name, schema]) => !('default' in schema) && !slots.some((slot) => slot.name === name))
    .map(([name]) => ({ message: `The required input "${name}" has no slot. Add {${name}}, or give it a default.` }))
}

import { ValueError } from '../../errors.ts'
import type { Json } from '../../json.ts'
import { memoize } from '../../memoize.ts'
import type { Expression, Lookup } from '../expression/expression.ts'
import { compileTemplate, toText } from '../expression/template.ts'
import { findSlots, type Slot } from './slots.ts'

/** A command whose values are still apart from its text. */
export type CommandPiece = string | { slot: Slot; value: string | string[] }

interface CompiledCommand {
  literals: string[]
  values: { slot: Slot; expression: Expression }[]
}

const endsEscaped = (text: string): boolean => (/\\*$/.exec(text.slice(-99))?.[0].length ?? 0) % 2 === 1

export const compileCommand = memoize((text): CompiledCommand => {
  const { literals, expressions } = compileTemplate(text)
  const slots = findSlots(literals)
  return {
    literals: literals.map((literal, index) => guardEnd(literal, slots[index])),
    values: expressions.map((expression, index) => ({ expression, slot: slots[index] ?? 'bare' })),
  }
})

/** The text before a value must not change what the value's opening quote means. */
function guardEnd(literal: string, slot: Slot | undefined): string {
  if (slot === undefined || slot === 'single' || slot === 'comment') return literal
  if (endsEscaped(literal)) throw new ValueError('A backslash before "${{" would escape the quote around the value.')
  const loneDollar = /(?<!\$)\$$/.test(literal.slice(-2)) && !endsEscaped(literal.slice(0, -1))
  return loneDollar ? `${literal.slice(0, -1)}\\$` : literal
}

export function fillSlot(slot: Slot, value: Json, expression: Expression): CommandPiece {
  const word = (item: Json): string => {
    const text = toText(item, expression)
    if (text.includes('\0')) {
      throw new ValueError(`"${expression.source}" holds a NUL byte, which a command line cannot. Pass it as "stdin".`)
    }
    return text
  }
  return { slot, value: slot === 'word' && Array.isArray(value) ? value.map(word) : word(value) }
}

export function resolveCommand(text: string, lookup: Lookup): CommandPiece[] {
  const { literals, values } = compileCommand(text)
  return literals.flatMap((literal, index) => {
    const value = values[index]
    if (!value || value.slot === 'comment') return literal
    return [literal, fillSlot(value.slot, value.expression.evaluate(lookup), value.expression)]
  })
}

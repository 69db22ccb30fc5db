import type { Json } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import { memoize } from '../memoize.ts'
import type { Expression, Lookup } from '../expression/expression.ts'
import { compileTemplate, toText } from '../expression/template.ts'
import { findSlots, type Placement, type Slot, UnsafeValueError } from './slots.ts'

/** A command whose values are still apart from its text. */
export type CommandPiece = string | (Placement & { value: string | string[] })

interface CompiledCommand {
  literals: string[]
  values: { placement: Placement; expression: Expression }[]
}

export const compileCommand = memoize((text): CompiledCommand => {
  const { literals, expressions } = compileTemplate(text)
  const placements = findSlots(literals)
  return {
    literals: literals.map((literal, index) => guardEnd(literal, index, placements[index]?.slot)),
    values: expressions.map((expression, index) => ({ expression, placement: placements[index] ?? { slot: 'bare' } })),
  }
})

/** The text before a value must not change what the value's opening quote means. */
function guardEnd(literal: string, position: number, slot: Slot | undefined): string {
  if (slot === undefined || slot === 'single' || slot === 'comment') return literal
  // Read as bash reads it: an escaped character and $$ are each one token, and an escaped newline is nothing.
  const last = [...literal.matchAll(/\\[^]?|\$\$?|[^\\$]+/g)].findLast(([token]) => token !== '\\\n')
  if (last?.[0] === '\\') throw new UnsafeValueError(position, 'the backslash before it would escape its quote')
  return last?.[0] === '$' ? `${literal.slice(0, last.index)}\\${literal.slice(last.index)}` : literal
}

export function fillSlot(placement: Placement, value: Json, expression: Expression): CommandPiece {
  const word = (item: Json): string => {
    const text = toText(item, expression)
    if (text.includes('\0')) {
      throw new ValueError(`"${expression.source}" holds a NUL byte, which a command line cannot. Pass it as "stdin".`)
    }
    return text
  }
  return { ...placement, value: placement.slot === 'word' && Array.isArray(value) ? value.map(word) : word(value) }
}

export function resolveCommand(text: string, lookup: Lookup): CommandPiece[] {
  const { literals, values } = compileCommand(text)
  return literals.flatMap((literal, index) => {
    const value = values[index]
    if (!value || value.placement.slot === 'comment') return literal
    return [literal, fillSlot(value.placement, value.expression.evaluate(lookup), value.expression)]
  })
}

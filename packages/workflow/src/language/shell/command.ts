import type { Json } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import { memoize } from '../memoize.ts'
import type { Expression, Lookup } from '../expression/expression.ts'
import { compileTemplate, toText, wholeExpression } from '../expression/template.ts'
import type { Escapes } from './escapes.ts'
import { findReaders, type Reader } from './readers.ts'
import { checkValue, checkVariable } from './refusals.ts'
import { findSlots, type Placement, type Slot, UnsafeValueError } from './slots.ts'

/** A command whose values are still apart from its text. They are escaped last, so that a secret is still known as one. */
export type CommandPiece = string | (Placement & { value: string | string[]; escapes?: Escapes })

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

export function fillSlot(placement: Placement, value: Json, expression: Expression): Exclude<CommandPiece, string> {
  const word = (item: Json): string => {
    const text = toText(item, expression)
    if (text.includes('\0')) {
      throw new ValueError(`"${expression.source}" holds a NUL byte, which a command line cannot. Pass it as "stdin".`)
    }
    return text
  }
  return { ...placement, value: placement.slot === 'word' && Array.isArray(value) ? value.map(word) : word(value) }
}

/** An author who escapes a value with replace(…), or joins alternatives with "|", has written syntax on purpose. */
export function escapesFor({ source }: Expression, { escapes }: Reader): Escapes | undefined {
  if (!escapes || /replace\(.*, *(?:r["']\\|["'](?:\\\\|''|%%|%2))/s.test(source)) return undefined
  const [, separator] = /join\(.*["'](\\*\|)["']\s*\)/s.exec(source) ?? []
  return separator ? Object.fromEntries(Object.entries(escapes).filter(([from]) => !separator.includes(from))) : escapes
}

/** What else decides how a command's values are read. */
interface Setting {
  /** The workflow's own text. An option that it spells out is meant as one. */
  workflow?: Json
  /** The step's `env`, not yet filled in. */
  env?: Record<string, unknown>
}

/** The key is the command and the names of its variables, as JSON. */
const readersOf = memoize((key) => {
  const [text, ...envNames] = JSON.parse(key) as [string, ...string[]]
  return findReaders(compileTemplate(text).literals, envNames)
})

/** Throws where a program would misread a value and no escape can help. */
export function resolveCommand(
  text: string,
  lookup: Lookup,
  { workflow = null, env = {} }: Setting = {},
): CommandPiece[] {
  const { literals, values } = compileCommand(text)
  const variables = new Map(Object.keys(env).map((name) => [name, wholeExpression(String(env[name]))]))
  const envNames = [...variables.keys()].filter((name) => variables.get(name))
  const { direct, indirect } = readersOf(JSON.stringify([text, ...envNames]))

  for (const { source, reader } of indirect) {
    const expression = typeof source === 'string' ? variables.get(source) : values[source]?.expression
    if (!expression) continue
    const name = typeof source === 'string' ? `$${source}` : `"${expression.source}"`
    const { value } = fillSlot(
      values[Number(source)]?.placement ?? { slot: 'bare' },
      expression.evaluate(lookup),
      expression,
    )
    for (const word of [value].flat())
      checkVariable(word, name, { ...reader, escapes: escapesFor(expression, reader) }, workflow)
  }
  return literals.flatMap((literal, index) => {
    const { placement, expression } = values[index] ?? {}
    if (!placement || !expression || placement.slot === 'comment') return literal
    const piece = fillSlot(placement, expression.evaluate(lookup), expression)
    const reader = direct[index]
    if (!reader) return [literal, piece]
    for (const word of [piece.value].flat()) checkValue(word, `"${expression.source}"`, reader, workflow)
    const escapes = escapesFor(expression, reader)
    return [literal, escapes ? { ...piece, escapes } : piece]
  })
}

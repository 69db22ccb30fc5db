import { type Json, mapValues } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import { memoize } from '../memoize.ts'
import type { Expression, Lookup } from '../expression/expression.ts'
import { compileTemplate, OPEN, toText } from '../expression/template.ts'
import type { Escapes } from './escapes.ts'
import type { Reader } from './readers.ts'
import { checkValue, checkVariable, unwantedWildcardIn } from './refusals.ts'
import { findSlots, type Placement, type Slot, UnsafeValueError } from './slots.ts'
import { findReaders } from './variables.ts'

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

/** The key is the command and those of its variables that hold a value, as JSON. */
const readersOf = memoize((key) => {
  const [text, env] = JSON.parse(key) as [string, Record<string, string>]
  return findReaders(
    compileTemplate(text).literals,
    mapValues(env, (value) => compileTemplate(value).literals),
  )
})

/** Throws where a program would misread a value and no escape can help. */
export function resolveCommand(
  text: string,
  lookup: Lookup,
  { workflow = null, env = {} }: Setting = {},
): CommandPiece[] {
  const templates = Object.entries(env).filter(([, value]) => String(value).includes(OPEN))
  // With no value there is nothing to misread, and the syntax was checked with the workflow.
  if (!text.includes(OPEN) && templates.length === 0) return [text]
  const { literals, values } = compileCommand(text)
  const { direct, indirect } = readersOf(JSON.stringify([text, Object.fromEntries(templates)]))

  for (const { envName, position, reader } of indirect) {
    const own = envName === undefined ? values[position] : undefined
    const expression = own?.expression ?? compileTemplate(String(env[envName ?? ''])).expressions[position]
    if (!expression) continue
    const name = envName === undefined ? `"${expression.source}"` : `$${envName}`
    const { value } = fillSlot(own?.placement ?? { slot: 'bare' }, expression.evaluate(lookup), expression)
    const checked = { ...reader, escapes: escapesFor(expression, reader) }
    for (const word of [value].flat()) checkVariable(word, name, checked, workflow)
  }
  return literals.flatMap((literal, index) => {
    const { placement, expression } = values[index] ?? {}
    if (!placement || !expression || placement.slot === 'comment') return literal
    const piece = fillSlot(placement, expression.evaluate(lookup), expression)
    const reader = direct[index]
    if (!reader) return [literal, piece]
    for (const word of [piece.value].flat()) checkValue(word, `"${expression.source}"`, reader, workflow)
    const asPath = (word: string): string => (unwantedWildcardIn(word, reader, workflow) ? `:(literal)${word}` : word)
    const value = Array.isArray(piece.value) ? piece.value.map(asPath) : asPath(piece.value)
    const escapes = escapesFor(expression, reader)
    return [literal, { ...piece, value, ...(escapes && { escapes }) }]
  })
}

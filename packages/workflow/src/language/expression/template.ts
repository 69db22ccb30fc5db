import { type Json, mapStrings } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import { memoize } from '../memoize.ts'
import { toJsonText } from '../undecodable.ts'
import { withBudget } from './budget.ts'
import { compileExpression, type Expression, type Lookup } from './expression.ts'

/** Text with `${{ }}` in it. There is one more literal than there are expressions. */
export interface Template {
  literals: string[]
  expressions: Expression[]
}

export const OPEN = '${{'

export const compileTemplate = memoize((text): Template => {
  const template: Template = { literals: [], expressions: [] }
  let position = 0
  for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, position)) {
    const close = findClose(text, open + OPEN.length)
    template.literals.push(text.slice(position, open))
    template.expressions.push(compileExpression(text.slice(open + OPEN.length, close).trim()))
    position = close + 2
  }
  template.literals.push(text.slice(position))
  return template
})

/** The first `}}` outside the expression's own strings and braces. */
function findClose(text: string, from: number): number {
  // The library lets a backslash escape a quote in a raw string too.
  const tokens = /"""[^]*?"""|'''[^]*?'''|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[{}]/gs
  tokens.lastIndex = from
  let depth = 0
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '{') depth++
    else if (token[0] === '}' && depth > 0) depth--
    else if (token[0] === '}' && text[token.index + 1] === '}') return token.index
  }
  throw new ValueError('"${{" is never closed with "}}".')
}

/** A value inside text. Null is refused: "rm -r build/${{ x }}" must not run with a hole in it. */
export function toText(value: Json, { source }: Expression): string {
  if (value === null) {
    throw new ValueError(`"${source}" is null, which is not text. Test for it with "if", or use toJson(…).`)
  }
  return typeof value === 'object' ? toJsonText(value) : String(value)
}

export function renderText(text: string, lookup: Lookup): string {
  if (!text.includes(OPEN)) return text
  const { literals, expressions } = compileTemplate(text)
  const values = withBudget(() => expressions.map((expression) => toText(expression.evaluate(lookup), expression)))
  return literals.map((literal, index) => literal + (values[index] ?? '')).join('')
}

/** The expression that is the whole of a text, if one is. */
export function wholeExpression(text: string): Expression | undefined {
  if (!text.startsWith(OPEN)) return undefined
  const { literals, expressions } = compileTemplate(text)
  return literals.length === 2 && literals[1] === '' ? expressions[0] : undefined
}

/** Fills in every string of a value. A string that is one whole expression keeps that expression's type. */
export function renderValue(value: Json, lookup: Lookup): Json {
  return withBudget(() =>
    mapStrings(value, (text) => {
      const whole = wholeExpression(text)
      return whole ? whole.evaluate(lookup) : renderText(text, lookup)
    }),
  )
}

// DSH's bash, grep and glob tools read one argument as a command or a pattern. A value in it stays text, as in `run`.
import type { Language } from '@crystra/shell/languages'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import type { Lookup } from '../expression/expression.ts'
import { compileTemplate, renderText, renderValue, toText, wholeExpression } from '../expression/template.ts'
import { compileCommand, escapesFor, resolveCommand } from './command.ts'
import { escaped, treatmentIn } from './escapes.ts'
import { checkValue } from './refusals.ts'
import { buildScript } from './script.ts'
import { ValueError } from '../value-error.ts'

const PATTERN_LANGUAGES = new Map<string, Language>([
  ['grep', 'extended regex'],
  ['glob', 'glob'],
])
/** Bash gives none of these characters a meaning, wherever they stand. */
const PLAIN = /^[\p{L}\p{N}_./:-]+$/u

function renderPattern(tool: string, language: Language, text: string, lookup: Lookup): string {
  const { literals, expressions } = compileTemplate(text)
  const values = expressions.map((expression, index) => {
    const reader = { program: `the ${tool} tool`, ...treatmentIn(language, literals.slice(0, index + 1).join('0')) }
    const value = toText(expression.evaluate(lookup), expression)
    checkValue(value, `"${expression.source}"`, reader, null)
    return escaped(value, escapesFor(expression, reader))
  })
  return literals.map((literal, index) => literal + (values[index] ?? '')).join('')
}

function renderCommand(text: string, lookup: Lookup, workflow: Json): string {
  try {
    compileCommand(text)
  } catch (error) {
    // No quoting helps at such a place, but a plain word does no harm there.
    const values = compileTemplate(text).expressions.map((each) => toText(each.evaluate(lookup), each))
    if (values.every((value) => PLAIN.test(value))) return renderText(text, lookup)
    throw error
  }
  const pieces = resolveCommand(text, lookup, { workflow }).map((piece) =>
    typeof piece !== 'string' && typeof piece.value === 'string' && PLAIN.test(escaped(piece.value, piece.escapes))
      ? escaped(piece.value, piece.escapes)
      : piece,
  )
  const script = buildScript(pieces, () => false)
  if (script.input !== '') throw new ValueError('A value is too large for the bash tool. Use a "run" step.')
  return script.text
}

export function renderToolArguments(tool: string, given: JsonObject, lookup: Lookup, workflow: Json): JsonObject {
  const args = renderValue(given, lookup) as JsonObject
  const language = PATTERN_LANGUAGES.get(tool)
  const text = given[language ? 'pattern' : 'command']
  if (typeof text !== 'string' || !text.includes('${{') || wholeExpression(text.trim())) return args
  if (language) return { ...args, pattern: renderPattern(tool, language, text, lookup) }
  return tool === 'bash' ? { ...args, command: renderCommand(text, lookup, workflow) } : args
}

// Refuses a value that its program would misread and that no escape can keep as text.
import { type Json, mapStrings } from '@crystra/host-kit/json'
import { ValueError } from '../value-error.ts'
import type { Reader } from './readers.ts'

const OPTION_CURE = 'Put -- before it in the command, or write the dash in the workflow if an option is meant'

/** Whether the workflow itself spells the option or the pattern out: in an `enum`, a `default`, a list or an expression. */
function isSpelledOut(text: string, workflow: Json): boolean {
  let isFound = false
  mapStrings(workflow, (written) => {
    const expressions = written.includes('${{') ? (written.match(/\$\{\{[^]*?\}\}/g) ?? []).join() : ''
    const quoted = [...expressions.matchAll(/(["'])(.*?)\1/g)].map(([, , literal = '']) => literal)
    isFound ||=
      written === text ||
      quoted.some((literal) => text === literal || (/^-.*=$/.test(literal) && text.startsWith(literal)))
    return written
  })
  return isFound
}

/** The character that would make git discard more files than the one that the value names, if there is one. */
export function unwantedWildcardIn(text: string, { isDiscardedPath }: Reader, workflow: Json): string | undefined {
  return isDiscardedPath && !isSpelledOut(text, workflow) ? /[*?[\\]|^:/.exec(text)?.[0] : undefined
}

/** `name` is how the workflow refers to the value. The error leaves the value out, since it may be a secret. */
export function checkValue(
  text: string,
  name: string,
  { program, option, refuses, cure }: Reader,
  workflow: Json,
): void {
  if (option?.test(text) && !isSpelledOut(text, workflow))
    throw new ValueError(`${name} starts with "-", so ${program} would read it as an option. ${OPTION_CURE}.`)
  const found = refuses?.exec(text)
  if (!found) return
  const advice = cure ?? 'Give a value without it, or pass the value as an argument of its own'
  throw new ValueError(
    `${name} holds ${JSON.stringify(found[1] ?? found[0])}, which ${program} would read as syntax there. ${advice}.`,
  )
}

/** A variable's value cannot be escaped. A dot may stay, since as a pattern it still matches itself. */
export function checkVariable(text: string, name: string, reader: Reader, workflow: Json): void {
  checkValue(text, name, reader, workflow)
  const special =
    unwantedWildcardIn(text, reader, workflow) ??
    [...text].find((character) => character !== '.' && reader.escapes?.[character])
  if (special === undefined) return
  throw new ValueError(
    `${name} holds ${JSON.stringify(special)}, which ${reader.program} would read as syntax there. Write the \${{ }} in place of the variable, and it is kept as text.`,
  )
}

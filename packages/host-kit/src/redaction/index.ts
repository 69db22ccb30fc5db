// secretlint's rules are large: reach this module by a dynamic import from code that must start quickly.
import { findAssignments } from './assignments.ts'
import { findChineseLabelled } from './chinese.ts'
import { findCookies } from './cookies.ts'
import { findFlagValues } from './flags.ts'
import { findKeyLines } from './key-lines.ts'
import { REDACTED } from './mark.ts'
import { findSettings } from './settings.ts'
import { findShapes } from './shapes.ts'
import { mergeSpans, type Span } from './span.ts'
import { findVendorTokens } from './vendors.ts'

export { REDACTED }

const FINDERS = [
  findVendorTokens,
  findShapes,
  findKeyLines,
  findAssignments,
  findSettings,
  findFlagValues,
  findCookies,
  findChineseLabelled,
]

/** Where the secrets of a text lie, in order. */
export function locate(text: string): Span[] {
  // In JSON, the `n` of an escaped newline runs into the next word. The second view keeps every position.
  const views = new Set([text, text.replaceAll('\\n', '\r\n')])
  return mergeSpans([...views].flatMap((view) => FINDERS.flatMap((find) => find(view))))
}

/** The secret values in a text, each once. */
export function findSecrets(text: string): string[] {
  return [...new Set(locate(text).map((span) => text.slice(...span)))]
}

export function redact(text: string): string {
  let redacted = ''
  let position = 0
  for (const [start, end] of locate(text)) {
    redacted += text.slice(position, start) + REDACTED
    position = end
  }
  return redacted + text.slice(position)
}

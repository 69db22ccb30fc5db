// secretlint's rules are large: reach this module by a dynamic import from code that must start quickly.
import { findAssignments } from './assignments.ts'
import { findChineseLabelled } from './chinese.ts'
import { findCookies } from './cookies.ts'
import { findFlagValues } from './flags.ts'
import { findShapes } from './shapes.ts'
import { mergeSpans, type Span } from './span.ts'
import { findVendorTokens } from './vendors.ts'

export const REDACTED = '[redacted]'

const FINDERS = [findVendorTokens, findShapes, findAssignments, findFlagValues, findCookies, findChineseLabelled]

function locate(text: string): Span[] {
  return mergeSpans(FINDERS.flatMap((find) => find(text)))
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

// Output that was not UTF-8 can be searched and shown, but it is not whole, so it must never be written.
import { type Json, mapStrings } from '@crystra/host-kit/json'

/**
 * Stands for bytes that were not UTF-8. It is half of a surrogate pair, which no real text holds. So it differs from a
 * U+FFFD that was really there, and it follows the text through expressions, other workflows and the journal.
 */
export const UNDECODABLE = '\uDCFD'
export const REPLACEMENT = '\uFFFD'

/** Marks the places where a decoder has put U+FFFD. */
export const markUndecodable = (decoded: string): string => decoded.replaceAll(REPLACEMENT, UNDECODABLE)

export function holdsUndecodable(value: unknown): boolean {
  if (typeof value === 'string') return !value.isWellFormed()
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(([key, item]) => !key.isWellFormed() || holdsUndecodable(item))
}

/** The value as people and models see it, with U+FFFD for each mark. */
export const forShowing = <Value extends Json>(value: Value): Value =>
  mapStrings(value, (text) => text.toWellFormed()) as Value

/** JSON.stringify would write a mark as a harmless-looking escape. This keeps it a mark. */
export function toJsonText(value: Json): string {
  return JSON.stringify(value).replace(/\\\\|\\udcfd/g, (escape) => (escape.length > 2 ? UNDECODABLE : escape))
}

export const NOT_WHOLE =
  'it holds output that was not UTF-8, so some of its bytes are lost. Copy such data with a command (cp, or "> FILE"), or convert it first with iconv'

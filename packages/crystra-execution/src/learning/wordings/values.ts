// Finds the values of a run in the message that asked for it, as the matcher's slots would read them.
import type { Json, JsonObject } from '@crystra/host-kit/json'
import type { Now } from '@crystra/workflow/language/match/index'
import { isWordKind, kindOf } from '@crystra/workflow/language/match/fold'
import { findQuotes } from '@crystra/workflow/language/match/quotes'
import { createSlotReader } from '@crystra/workflow/language/match/slots'

export interface Place {
  start: number
  end: number
  /** The place includes the quotation marks. */
  isQuoted: boolean
}

/** A date, a number or a choice that is not spelled as its value is no longer than this. */
const LONGEST_SPELLING = 32

export const overlap = (a: Place, b: Place): boolean => a.start < b.end && b.start < a.end

/** Every stretch of the message that a slot could take: a whole quote, or unquoted text that cuts no word or number. */
function placesIn(message: string): Place[] {
  const quotes = findQuotes(message).map(({ open, close }) => ({ start: open, end: close + 1, isQuoted: true }))
  const edges = Array.from({ length: message.length + 1 }, (_, at) => at).filter((at) => {
    const kind = kindOf(message.charAt(at))
    return !isWordKind(kind) || kind !== kindOf(message.charAt(at - 1))
  })
  const unquoted = edges
    .flatMap((start) => edges.filter((end) => end > start).map((end) => ({ start, end, isQuoted: false })))
    .filter((place) => !/^\s|\s$/.test(message.slice(place.start, place.end)))
  return [...quotes, ...unquoted.filter((place) => !quotes.some((quote) => overlap(quote, place)))]
}

/** The places that give this value. Of two that overlap, such as "next Friday" and "Friday", the longer one counts. */
export async function placesOf(message: string, schema: JsonObject, value: Json, now: Now): Promise<Place[]> {
  const readers = [false, true].map((looksBack) => createSlotReader(schema, { freeText: true, looksBack }))
  const found: Place[] = []
  for (const place of placesIn(message).toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
    const { start, end, isQuoted } = place
    const text = isQuoted ? message.slice(start + 1, end - 1) : message.slice(start, end)
    if ((text !== value && text.length > LONGEST_SPELLING) || found.some((other) => overlap(other, place))) continue
    const values = await Promise.all(readers.map((reader) => reader.read({ text, quoted: isQuoted }, now)))
    if (values.includes(value)) found.push(place)
  }
  return found
}

import type { ParsedComponents } from 'chrono-node'
import { toDate, type Day } from './calendar.ts'

/** What chrono reads in the text, if that is the whole text and not a range. */
export async function parseWhole(text: string, today: Day): Promise<ParsedComponents | undefined> {
  const { en, zh } = await import('chrono-node')
  // Many of chrono's parsers read the reference in the process's zone, whichever zone they are given. A reference
  // whose local fields show the user's day works in all of them, and noon is clear of every change of the clocks.
  const date = toDate(today)
  const reference = new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12)
  for (const language of /\p{sc=Han}/u.test(text) ? [zh.hans, zh.hant] : [en]) {
    const [result] = language.casual.parse(text, reference)
    if (result?.text === text && !result.end) return result.start
  }
  return undefined
}

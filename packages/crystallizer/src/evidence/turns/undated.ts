// Turns from a file that does not say when they were.
import type { Declined, Trace } from '../trace.ts'
import type { Turn } from './turn.ts'

export const UNKNOWN_TIME = '1970-01-01T00:00:00Z'
export const TIME_ADVICE = 'the time of the request with its offset, such as "2026-03-14T09:30:00+08:00"'

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*'
const DATE = new RegExp(
  [
    String.raw`\d{4}-\d\d-\d\d`,
    String.raw`\b20\d\d(?:[/.]\d\d?[/.]\d\d?|(?:0[1-9]|1[0-2])[0-3]\d)(?!\d)`,
    String.raw`\b\d\d?[/.-]\d\d?[/.-]20\d\d\b`,
    String.raw`\b(?:${MONTH} \d\d?,?|\d\d? ${MONTH}) 20\d\d\b`,
    String.raw`\d{4}年\d\d?月\d\d?日`,
    // Unix time from 2017 to 2033, in seconds or milliseconds.
    String.raw`(?<![\w+.])1[5-9]\d{8}(?:\d{3})?(?!\w)`,
  ].join('|'),
  'g',
)
const SHOWN_LINES = 5

/** A date from nowhere came from the clock. Without the time, it would be learned as a constant. */
function needsClock({ request, calls }: Trace): boolean {
  let seen = request
  return calls.some(({ args, result }) => {
    const isNew = JSON.stringify(args)
      .match(DATE)
      ?.some((date) => !seen.includes(date))
    seen += JSON.stringify(result)
    return isNew
  })
}

/** Declines a chore that depends on the day, unless each of its turns says when it was. */
export function declineUndated(turns: Turn[]): Declined | undefined {
  const lines = [
    ...new Set(turns.filter((turn) => turn.at === UNKNOWN_TIME && needsClock(turn)).map(({ origin }) => origin)),
  ]
  if (lines.length === 0) return undefined
  const shown = lines.slice(0, SHOWN_LINES).join(', ') + (lines.length > SHOWN_LINES ? ' and others' : '')
  const reason = `A call holds a date that the request does not give, and the day of the request is not known. Add "at" to ${shown}: ${TIME_ADVICE}.`
  return { workflow: null, reason }
}

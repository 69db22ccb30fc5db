import type { Now } from '../types.ts'

/** A calendar day, as the number of days since 1970-01-01. */
export type Day = number

const MINUTE = 60_000
const DAY = 86_400_000

export function toDay(year: number, month: number, dayOfMonth: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth))
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth
  return exists ? date.getTime() / DAY : undefined
}

export function toDate(day: Day): Date {
  return new Date(day * DAY)
}

export function formatDay(day: Day): string {
  return toDate(day).toISOString().slice(0, 10)
}

export function todayOf({ at, timeZone }: Now): Day {
  const instant = Date.parse(at)
  return Math.floor((instant + offsetAt(instant, timeZone) * MINUTE) / DAY)
}

export function formatInstant(instant: number, timeZone: string): string {
  const offset = offsetAt(instant, timeZone)
  const wallClock = new Date(instant + offset * MINUTE).toISOString().slice(0, 19)
  return `${wallClock}${offset < 0 ? '-' : '+'}${pad(Math.floor(Math.abs(offset) / 60))}:${pad(Math.abs(offset) % 60)}`
}

/** When the zone's clocks show this time. Nothing, where a change of the clocks skips it or shows it twice. */
export function toInstant(day: Day, time: string, timeZone: string): number | undefined {
  const wallClock = Date.parse(`${formatDay(day)}T${time}Z`)
  const offsets = new Set([offsetAt(wallClock - DAY, timeZone), offsetAt(wallClock + DAY, timeZone)])
  const [offset, second] = [...offsets].filter((each) => offsetAt(wallClock - each * MINUTE, timeZone) === each)
  return offset === undefined || second !== undefined ? undefined : wallClock - offset * MINUTE
}

export function isUsable({ at, timeZone }: Now): boolean {
  // An instant with no offset would be read in the process's time zone.
  if (!/(?:Z|[+-]\d\d:?\d\d)$/i.test(at)) return false
  try {
    return Number.isFinite(offsetAt(Date.parse(at), timeZone))
  } catch {
    return false
  }
}

export function pad(value: number): string {
  return String(value).padStart(2, '0')
}

let latest: { timeZone: string; format: Intl.DateTimeFormat } | undefined

/** Minutes east of UTC. */
function offsetAt(instant: number, timeZone: string): number {
  if (latest?.timeZone !== timeZone) {
    latest = { timeZone, format: new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }) }
  }
  const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d\d):(\d\d)/.exec(latest.format.format(instant)) ?? []
  return (sign === undefined || sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes))
}

import { ValueError } from '../value-error.ts'

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)(?:([T ])(\d\d:\d\d)(:\d\d)?((?:\.\d+)?(?: ?(Z|[+-](?:[01]\d|2[0-3]):?[0-5]\d))?))?$/
const SECOND = 1000
const MINUTE = 60_000
const DAY = 86_400_000

/** A date as written, on its own wall clock: arithmetic needs no time zone and keeps the text's shape. */
interface WallClock {
  time: Date
  offset: string | undefined
  /** The smallest step that the text can show, in milliseconds. */
  unit: number
  /** The fraction of a second, which arithmetic leaves as it is written. */
  fractionMs: number
  write(time: Date): string
}

function read(text: string): WallClock {
  const [, date, separator, minutes = '00:00', seconds, rest = '', offset] = DATE_TIME.exec(text) ?? []
  const time = new Date(`${date}T${minutes}${seconds ?? ':00'}Z`)
  if (Number.isNaN(time.getTime()) || !time.toISOString().startsWith(date ?? '')) {
    throw new ValueError(`"${text}" is not a date such as 2025-01-31 or 2025-01-31T09:30:00`)
  }
  const write = (moved: Date): string => {
    const year = moved.getUTCFullYear()
    if (!(year >= 0 && year <= 9999)) throw new ValueError('the date falls outside the years 0000 to 9999')
    const iso = moved.toISOString()
    return iso.slice(0, 10) + (separator ? separator + iso.slice(11, seconds ? 19 : 16) + rest : '')
  }
  const unit = seconds ? SECOND : separator ? MINUTE : DAY
  return { time, offset, unit, fractionMs: SECOND * Number(/^\.\d+/.exec(rest)?.[0] ?? 0), write }
}

export function dateOf(text: string): string {
  return read(text).time.toISOString().slice(0, 10)
}

export function addMinutes(text: string, minutes: number): string {
  const { time, unit, write } = read(text)
  const shift = Math.round(minutes * MINUTE)
  if (Number.isFinite(shift) && shift % unit !== 0) {
    const lacking = unit === DAY ? 'time of day' : unit === MINUTE ? 'seconds' : 'place for a part of a second'
    throw new ValueError(`"${text}" has no ${lacking}, so it cannot move by ${minutes} minutes`)
  }
  return write(new Date(time.getTime() + shift))
}

export function addDays(text: string, days: number): string {
  return addMinutes(text, (days * DAY) / MINUTE)
}

/** A day that the new month lacks becomes its last day. */
export function addMonths(text: string, months: number): string {
  const { time, write } = read(text)
  if (!Number.isInteger(months)) throw new ValueError(`${months} is not a whole number of months`)
  const month = time.getUTCMonth() + months
  const lastDay = new Date(new Date(time).setUTCMonth(month + 1, 0)).getUTCDate()
  time.setUTCMonth(month, Math.min(time.getUTCDate(), lastDay))
  return write(time)
}

/** Monday is 1 and Sunday is 7. */
export function weekday(text: string): number {
  return read(text).time.getUTCDay() || 7
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(dateOf(to)) - Date.parse(dateOf(from))) / DAY
}

export function minutesBetween(from: string, to: string): number {
  const [start, end] = [read(from), read(to)]
  const zoneShift = start.offset && end.offset ? offsetMinutes(end.offset) - offsetMinutes(start.offset) : 0
  return (end.time.getTime() - start.time.getTime() + end.fractionMs - start.fractionMs) / MINUTE - zoneShift
}

function offsetMinutes(offset: string): number {
  if (offset === 'Z') return 0
  return (offset.startsWith('-') ? -1 : 1) * (Number(offset.slice(1, 3)) * 60 + Number(offset.slice(-2)))
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ')
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')
const twoDigits = (count: number): string => String(count % 100).padStart(2, '0')
const DATE_FIELDS: Record<string, (time: Date) => string | undefined> = {
  YYYY: (time) => String(time.getUTCFullYear()).padStart(4, '0'),
  YY: (time) => twoDigits(time.getUTCFullYear()),
  MMMM: (time) => MONTHS[time.getUTCMonth()],
  MMM: (time) => MONTHS[time.getUTCMonth()]?.slice(0, 3),
  MM: (time) => twoDigits(time.getUTCMonth() + 1),
  M: (time) => String(time.getUTCMonth() + 1),
  DD: (time) => twoDigits(time.getUTCDate()),
  D: (time) => String(time.getUTCDate()),
  dddd: (time) => WEEKDAYS[time.getUTCDay()],
  ddd: (time) => WEEKDAYS[time.getUTCDay()]?.slice(0, 3),
  HH: (time) => twoDigits(time.getUTCHours()),
  mm: (time) => twoDigits(time.getUTCMinutes()),
  ss: (time) => twoDigits(time.getUTCSeconds()),
}
const TIME_FIELD = /^(?:HH|mm|ss)$/
/** Text in brackets, a run of one letter, or a bracket that is never closed. */
const LAYOUT_TOKEN = /\[([^\]]*)\]|([A-Za-z])\2*|\[/g

/** A letter that is no field is an error, since "yyyy" or "%d" is surely meant as one. */
export function formatDate(text: string, layout: string): string {
  const { time, unit, offset } = read(text)
  return layout.replace(LAYOUT_TOKEN, (token, literal?: string) => {
    if (literal !== undefined) return literal
    if (unit === DAY && TIME_FIELD.test(token))
      throw new ValueError(`"${text}" has no time of day for "${token}". The month is MM`)
    // The letters of an ISO time stand for themselves, but "Z" only where it is true.
    if (token === 'T' || (token === 'Z' && offset !== undefined && offsetMinutes(offset) === 0)) return token
    const field = DATE_FIELDS[token]?.(time)
    if (field !== undefined) return field
    const known = Object.keys(DATE_FIELDS).join(' ')
    throw new ValueError(`"${token}" is not a field of a date. The fields are ${known}, and other letters go in [ ]`)
  })
}

/** The argument of timestamp(). The library would take February 30 for March 2, and guess a missing offset. */
export function checkInstant(value: unknown): unknown {
  if (typeof value !== 'string') return typeof value === 'number' && Number.isInteger(value) ? BigInt(value) : value
  const { time, offset, fractionMs } = read(value)
  if (offset === undefined) throw new ValueError(`"${value}" needs a time and an offset, as in 2025-01-31T09:30:00Z`)
  return new Date(time.getTime() + fractionMs - offsetMinutes(offset) * MINUTE).toISOString()
}

/** The argument of duration(). The library would take a unit with no number for zero. */
export function checkSpan(value: unknown): unknown {
  if (typeof value !== 'string' || /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµm]?s|m|h))+$/.test(value)) return value
  throw new ValueError(`"${value}" is not a duration such as 90s or 1h30m`)
}

/** The length of an ISO duration with no months or years in it. */
export function minutesIn(duration: string): number {
  const parts = /^P(?=.)(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?=.)(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/.exec(
    duration,
  )
  if (!parts || parts.slice(1).some((part = '0') => Number.isNaN(Number(part))))
    throw new ValueError(`"${duration}" is not a duration such as PT90M or P3D`)
  return [10_080, 1440, 60, 1, 1 / 60].reduce((total, unit, index) => total + unit * Number(parts[index + 1] ?? 0), 0)
}

/** A time as people type it. With neither am nor pm, it is the first such time from the hour `earliest` on. */
export function timeOfDay(text: string, earliest: number): string {
  const [, typed = '', minutes = '00', half] = /^(\d{1,2})(?::([0-5]\d))? ?(?:([ap])m)?$/i.exec(text) ?? []
  const hour = Number(typed)
  if (typed === '' || hour > (half ? 12 : 23) || (half && hour === 0))
    throw new ValueError(`"${text}" is not a time such as 3:30 or 11am`)
  if (!Number.isInteger(earliest) || earliest < 0 || earliest > 23)
    throw new ValueError(`${earliest} is not an hour from 0 to 23`)
  const at = (hours: number): string => `${twoDigits(hours)}:${minutes}:00`
  const morning = hour % 12
  if (half) return at(morning + (half.toLowerCase() === 'p' ? 12 : 0))
  if (hour > 12 || typed.startsWith('0')) return at(hour)
  // Where both readings come before that hour, the first such time is in the next morning.
  return at([hour, morning + 12].find((hours) => hours >= earliest) ?? morning)
}

import { narrow } from '../fold.ts'
import type { Now } from '../types.ts'
import { formatDay, formatInstant, isUsable, todayOf, toInstant } from './calendar.ts'
import { readClock } from './clock.ts'
import { readDay } from './day.ts'
import { readDuration, readSeconds } from './duration.ts'

/** `looksBack` says that the phrase asks about the past, as "since" does. */
type TimeReader = (text: string, now: Now, looksBack: boolean) => Promise<string | undefined> | string | undefined

const LONGEST_TEXT = 64
const ISO_DATE_TIME =
  /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d(?::\d\d)?)((?<=:\d\d:\d\d)\.\d{1,9})?(z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/
const FROM_NOW = /^in (.+)$|^(.+?)(?: later| from now|[以之]?[后後])$/
const BEFORE_NOW = /^(.+?)(?: ago|[以之]?前)$/
// Where a day may give way to a time, or a time to a day.
const JOINT = /,? |(?<=\d)t(?=\d)|(?<=[天日号號前后後])|(?<=(?:[周週期拜])[一二三四五六])/g

export const TIME_READERS: ReadonlyMap<string, TimeReader> = new Map([
  ['date', tidied(readDate)],
  ['time', tidied(readClock)],
  ['date-time', tidied(readDateTime)],
  ['duration', tidied(readDuration)],
])

function tidied(read: TimeReader): TimeReader {
  return (typed, now, looksBack) => {
    if (typed.length > LONGEST_TEXT) return undefined
    const text = narrow(typed)
      .toLowerCase()
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, '')
    return read(text, now, looksBack)
  }
}

async function readDate(text: string, now: Now, looksBack: boolean): Promise<string | undefined> {
  const day = isUsable(now) ? await readDay(text, todayOf(now), looksBack) : undefined
  return day === undefined ? undefined : formatDay(day)
}

async function readDateTime(text: string, now: Now, looksBack: boolean): Promise<string | undefined> {
  if (!isUsable(now)) return undefined
  const [, isoDay, isoTime = '', fraction = '', offset = ''] = ISO_DATE_TIME.exec(text) ?? []
  if (isoDay) {
    const [date, time] = await Promise.all([readDate(isoDay, now, looksBack), readClock(isoTime)])
    return date && time && `${date}T${time}${fraction}${offset.toUpperCase()}`
  }
  const seconds = readSecondsFromNow(text)
  const instant =
    seconds === undefined ? await readDayAndClock(text, now, looksBack) : Date.parse(now.at) + seconds * 1000
  return instant === undefined ? undefined : formatInstant(instant, now.timeZone)
}

function readSecondsFromNow(text: string): number | undefined {
  if (/^(?:now|[现現]在)$/.test(text)) return 0
  const ahead = FROM_NOW.exec(text)
  if (ahead) return readSeconds(ahead[1] ?? ahead[2] ?? '')
  const seconds = readSeconds(BEFORE_NOW.exec(text)?.[1] ?? '')
  return seconds === undefined ? undefined : -seconds
}

async function readDayAndClock(words: string, now: Now, looksBack: boolean): Promise<number | undefined> {
  // "Friday midnight" may be at either end of Friday.
  if (words.includes('midnight')) return undefined
  const text = words.replace(/^([今明昨])([早晚])(?!上)/, '$1天$2上')
  const today = todayOf(now)
  for (const { 0: joint, index } of text.matchAll(JOINT)) {
    const left = text.slice(0, index)
    const right = text.slice(index + joint.length)
    for (const [dayText, clockText] of [
      [left, right],
      [right, left],
    ] as const) {
      const time = await readClock(clockText)
      const day = time ? await readDay(dayText, today, looksBack) : undefined
      if (time && day !== undefined) return toInstant(day, time, now.timeZone)
    }
  }
  return undefined
}

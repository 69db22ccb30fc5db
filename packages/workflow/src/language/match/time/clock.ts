import { pad } from './calendar.ts'
import { parseWhole } from './chrono.ts'
import { CHINESE_NUMERAL } from './numerals.ts'

// The hours that each part of a Chinese day can mean. chrono reads 晚上12点 as noon.
const HOURS_OF_PERIOD = new Map<string, [number, number]>([
  ['凌晨', [0, 6]],
  ['早上', [4, 11]],
  ['上午', [4, 11]],
  ['中午', [11, 13]],
  ['下午', [12, 19]],
  ['晚上', [17, 23]],
])
const PERIOD = [...HOURS_OF_PERIOD.keys()].join('|')
const COUNT = `(?:\\d\\d?|${CHINESE_NUMERAL})`

// "3:30" and "at 3" are left out: either half of the day could be meant.
const TWENTY_FOUR_HOUR = /^(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?$/
const ENGLISH = /^(?:(?:0?[1-9]|1[0-2])(?::[0-5]\d){0,2} ?[ap]m|noon|midnight)$/
const CHINESE = new RegExp(`^(${PERIOD})?(?:${COUNT}[点點](?:半|${COUNT}分?)?|\\d\\d?:[0-5]\\d)$`)

/** A time of day as HH:MM:SS. */
export async function readClock(words: string): Promise<string | undefined> {
  const text = words
    .replace(/^at /, '')
    .replace(/([ap])\.m\.?$/, '$1m')
    .replace(/(?<=[点點])[钟鐘整]$/, '')
    .replace(/^中午$/, 'noon')
  if (TWENTY_FOUR_HOUR.test(text)) return text.length === 5 ? `${text}:00` : text

  const chinese = CHINESE.exec(text)
  if (!chinese && !ENGLISH.test(text)) return undefined
  // chrono does not know 中午 as a period; its hours are those of the afternoon, but for eleven.
  const parsed = await parseWhole(text.replace(/^中午(?=11|十一)/, '上午').replace(/^中午/, '下午'), 0)
  if (!parsed?.isCertain('hour')) return undefined

  const hour = parsed.get('hour') ?? 0
  const [earliest, latest] = chinese ? (HOURS_OF_PERIOD.get(chinese[1] ?? '') ?? [13, 23]) : [0, 23]
  if (hour < earliest || hour > latest) return undefined
  return [hour, parsed.get('minute') ?? 0, parsed.get('second') ?? 0].map(pad).join(':')
}

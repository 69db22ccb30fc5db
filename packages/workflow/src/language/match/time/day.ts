import { toDate, toDay, type Day } from './calendar.ts'
import { parseWhole } from './chrono.ts'
import { CHINESE_NUMERAL, ENGLISH_NUMERAL } from './numerals.ts'
import { placeWeekday } from './weekday.ts'

const WEEKDAY = '(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}'
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?'
const ORDINAL = '\\d{1,2}(?:st|nd|rd|th)?'
const SPAN = `(?:\\d{1,4}|${ENGLISH_NUMERAL}) (?:day|week)s?`
const COUNT = `(?:\\d{1,4}|${CHINESE_NUMERAL})`

// chrono also puts a day to "the weekend", "next week" and "in a few days", so it is shown only these forms.
const RELATIVE_DAY = anyOf(
  'today|tomorrow|yesterday|(?:the )?day (?:after tomorrow|before yesterday)',
  `in ${SPAN}|${SPAN} (?:ago|later|from now)`,
  `[今明昨][天日]|大?[前后後]天|${COUNT}(?:天|[个個]?星期)[前后後]`,
)
const NAMED_WEEKDAY = anyOf(`(?:(?:next|last|this) )?${WEEKDAY}`, '(?:[上下这這本][个個]?)?星期[一二三四五六日天]')
const IN_A_WEEK = new RegExp(`^(?:on )?(${WEEKDAY}) (?:of )?(next|this|last) week$`)
const CALENDAR_DAY = anyOf(
  `(?:${WEEKDAY},? )?(?:${MONTH} ${ORDINAL}|${ORDINAL} (?:of )?${MONTH})(?:,? \\d{4})?`,
  `(?:\\d{4}年)?${COUNT}月${COUNT}[日号號]`,
)

export async function readDay(words: string, today: Day, looksBack: boolean): Promise<Day | undefined> {
  if (/^[\d/.-]+$/.test(words)) return readNumericDay(words)
  const [, name, week] = IN_A_WEEK.exec(words) ?? []
  // "Next Friday" is Friday of next week, so the other weeks are counted from it.
  const inNextWeek = name ? await readDay(`next ${name}`, today, false) : undefined
  if (inNextWeek !== undefined) return inNextWeek - 7 * ['next', 'this', 'last'].indexOf(week ?? '')
  const text = respell(words, today)
  if (![RELATIVE_DAY, NAMED_WEEKDAY, CALENDAR_DAY].some((form) => form.test(text))) return undefined
  const parsed = await parseWhole(text.replace(/^本/, '这'), today)
  if (!parsed) return undefined

  const weekday = parsed.isCertain('weekday') ? parsed.get('weekday') : null
  if (NAMED_WEEKDAY.test(text)) return weekday === null ? undefined : placeWeekday(text, weekday, today, looksBack)
  if (!parsed.isCertain('day') || !parsed.isCertain('month')) return undefined

  const inYear = (year: number): Day | undefined => toDay(year, parsed.get('month') ?? 0, parsed.get('day') ?? 0)
  if (RELATIVE_DAY.test(text)) return inYear(parsed.get('year') ?? 0)
  const year = /\d{4}/.exec(text)?.[0]
  const day = year ? inYear(Number(year)) : nearest(inYear, today, looksBack)
  const contradicts = day !== undefined && weekday !== null && toDate(day).getUTCDay() !== weekday
  return contradicts ? undefined : day
}

/** The same day in the words that chrono knows. */
function respell(text: string, today: Day): string {
  const thisYear = toDate(today).getUTCFullYear()
  return text
    .replace(/^(?:on )?(?:the (?=\d))?/, '')
    .replace(/^day /, 'the day ')
    .replace(/[周週]|礼拜|禮拜/, '星期')
    .replace(/[以之](?=[前后後]$)/, '')
    .replace(/^([去今明])年/, (_, which: string) => `${thisYear - 1 + '去今明'.indexOf(which)}年`)
}

function readNumericDay(text: string): Day | undefined {
  const numbers = text.split(/[/.-]/).map(Number)
  const [first = 0, second = 0, third = 0] = numbers
  if (/^\d{4}([/.-])\d\d?\1\d\d?$/.test(text)) return toDay(first, second, third)
  if (!/^\d\d?([/.-])\d\d?\1\d{4}$/.test(text)) return undefined
  const dayFirst = toDay(third, second, first)
  const monthFirst = toDay(third, first, second)
  return dayFirst === undefined || monthFirst === undefined || first === second ? (dayFirst ?? monthFirst) : undefined
}

function nearest(inYear: (year: number) => Day | undefined, today: Day, looksBack: boolean): Day | undefined {
  const year = toDate(today).getUTCFullYear()
  return [year + 1, year, year - 1]
    .flatMap((each) => inYear(each) ?? [])
    .filter((day) => !looksBack || day <= today)
    .sort((one, other) => Math.abs(one - today) - Math.abs(other - today))[0]
}

function anyOf(...forms: string[]): RegExp {
  return new RegExp(`^(?:${forms.join('|')})$`)
}

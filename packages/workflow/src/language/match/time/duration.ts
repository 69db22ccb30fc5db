import { CHINESE_NUMERAL, ENGLISH_NUMERAL, readNumeral } from './numerals.ts'

interface Unit {
  names: string
  designator: string
  /** How many of the next unit make one of this, where that is always so. */
  holds?: number
}

const UNITS: Unit[] = [
  { names: 'years?|yrs?|年', designator: 'Y', holds: 12 },
  { names: 'months?|[个個]月', designator: 'M' },
  { names: 'weeks?|wks?|w|[个個]?(?:星期|礼拜|禮拜)|[周週]', designator: 'W', holds: 7 },
  { names: 'days?|d|天', designator: 'D', holds: 24 },
  { names: 'hours?|hrs?|h|[个個]?(?:小[时時]|钟头|鐘頭)', designator: 'H', holds: 60 },
  { names: 'minutes?|mins?|m|分[钟鐘]', designator: 'M', holds: 60 },
  { names: 'seconds?|secs?|s|秒[钟鐘]?', designator: 'S' },
]
const WEEKS = 2
const HOURS = 4

const AMOUNT = `\\d{1,6}(?:\\.\\d{1,3})?|${ENGLISH_NUMERAL}(?= )|${CHINESE_NUMERAL}`
const TERM = new RegExp(
  `(${AMOUNT}) ?(?:${UNITS.map(({ names }) => `(${names})`).join('|')})(?![a-z])(?:(?:,? and |,? )(?=.))?`,
  'gy',
)
const ISO = /^P(?!$)(?:\d+W|(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?=\d)(?:\d+H)?(?:\d+M)?(?:\d+S)?)?)$/

/** An ISO 8601 duration in whole numbers, which is all that JSON Schema's format allows. */
export function readDuration(text: string): string | undefined {
  if (ISO.test(text.toUpperCase())) return text.toUpperCase()
  const amounts = readAmounts(text)
  if (!amounts) return undefined
  // Weeks may not stand beside another unit.
  if (amounts.filter(Boolean).length > 1) moveDown(amounts, WEEKS)
  const terms = UNITS.map(({ designator }, unit) => (amounts[unit] ? `${amounts[unit]}${designator}` : ''))
  const date = terms.slice(0, HOURS).join('')
  const time = terms.slice(HOURS).join('')
  return date || time ? `P${date}${time && `T${time}`}` : 'PT0S'
}

/** The length of a duration in hours, minutes and seconds. Days are left out, as they vary in length. */
export function readSeconds(text: string): number | undefined {
  const amounts = readAmounts(text)
  if (!amounts || amounts.slice(0, HOURS).some(Boolean)) return undefined
  return amounts.slice(HOURS).reduce((total, amount) => total * 60 + amount)
}

/** A whole number for each of the units. */
function readAmounts(words: string): number[] | undefined {
  const text = spellHalves(words)
  const terms = [...text.matchAll(TERM)]
  if (terms.length === 0 || terms.map(([term]) => term).join('') !== text) return undefined

  const amounts = UNITS.map(() => 0)
  let previous = -1
  for (const [, amount = '', ...names] of terms) {
    const unit = names.findIndex(Boolean)
    if (unit <= previous) return undefined
    amounts[unit] = readNumeral(amount)
    previous = unit
  }
  for (const unit of UNITS.keys()) if (!Number.isInteger(amounts[unit])) moveDown(amounts, unit)
  return amounts.every(Number.isInteger) ? amounts : undefined
}

function moveDown(amounts: number[], unit: number): void {
  const holds = UNITS[unit]?.holds
  if (!holds) return
  // Rounding undoes binary fractions: 1.1 * 60 is not quite 66.
  amounts[unit + 1] = Number(((amounts[unit + 1] ?? 0) + (amounts[unit] ?? 0) * holds).toFixed(6))
  amounts[unit] = 0
}

const ENGLISH_HALF = new RegExp(`^(\\d+|${ENGLISH_NUMERAL}) (?:([a-z]+) and a half$|and a half )`)
const CHINESE_HALF = new RegExp(`^(\\d+|${CHINESE_NUMERAL})([个個])半`)

function spellHalves(text: string): string {
  return text
    .replace(/^(?:half an? |半)/, '0.5')
    .replace(ENGLISH_HALF, (_, whole: string, unit = '') => `${readNumeral(whole)}.5${unit}`)
    .replace(CHINESE_HALF, (_, whole: string, measure: string) => `${readNumeral(whole)}.5${measure}`)
}

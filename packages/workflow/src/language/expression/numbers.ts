import { shorten } from '@crystra/host-kit/text'
import { ValueError } from '../value-error.ts'

const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i
const MOST_PLACES = 100
/** Every decimal of this many digits survives a trip through a double. */
const EXACT_DIGITS = 15
const INT_LIMIT = 2 ** 63

export const isNumber = (value: unknown): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint'

/** A value as an error names it. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value, 80))
  if (typeof value !== 'object' || value === null) return String(value)
  return Array.isArray(value) ? 'a list' : 'a mapping'
}

/** An infinity or a NaN would pass quietly through a comparison, so it is stopped where it arises. */
export function finite<Value>(value: Value): Value {
  if (typeof value !== 'number' || Number.isFinite(value)) return value
  throw new ValueError(`${value} is not a usable number. It comes from a division by zero, or is too large`)
}

/** A number, or the text of one, which commands often pad. */
export function toDouble(value: unknown): number {
  if (typeof value === 'string' && value.trim() === '') throw new ValueError('empty text is not a number')
  if (isNumber(value) || (typeof value === 'string' && DECIMAL.test(value.trim()))) return finite(Number(value))
  throw new ValueError(`${describeValue(value)} is not a number`)
}

/** An int that is about to be mixed with doubles. */
export function exactDouble(value: number | bigint): number {
  if (typeof value === 'number' || BigInt(Number(value)) === value) return Number(value)
  throw new ValueError(`${value} has more digits than a double holds. Use int(…) on the other numbers too`)
}

/** A fraction is dropped from a number, as CEL says, but text has to be whole. */
export function toInt(value: unknown): bigint {
  if (value instanceof Date) return BigInt(Math.floor(value.getTime() / 1000))
  const number = toDouble(value)
  if (typeof value === 'string' && !/^[-+]?\d+$/.test(value.trim()))
    throw new ValueError(`${describeValue(value)} is not a whole number. Use double(…) for it`)
  const int = BigInt(typeof value === 'number' ? Math.trunc(number) : (value as string | bigint))
  if (int >= INT_LIMIT || int < -INT_LIMIT) throw new ValueError(`${describeValue(value)} is too large for an int`)
  return int
}

/** A count or a position. */
export function count(value: number): number {
  if (Number.isInteger(value) && value >= 0) return value
  throw new ValueError(`expected a whole number from 0 up, but got ${value}`)
}

/** The value in units of its last place. It rounds the decimal that people see, and a half goes away from zero. */
function unitsOf(value: number | bigint, places: number): bigint {
  if (!Number.isInteger(places) || Math.abs(places) > MOST_PLACES)
    throw new ValueError(`${places} is not a number of decimal places. Give a whole number up to ${MOST_PLACES}`)
  // 0.145 * 100 is 14.499999999999998, and what stands past the exact digits is noise.
  const hasNoise = typeof value === 'number' && Math.abs(value) < 10 ** (EXACT_DIGITS - places - 1)
  const [decimal = '', exponent = '0'] = (hasNoise ? value.toPrecision(EXACT_DIGITS) : String(value)).split('e')
  const [whole = '', fraction = ''] = decimal.split('.')
  const digits = BigInt(whole + fraction)
  const shift = places + Number(exponent) - fraction.length
  if (shift >= 0) return digits * 10n ** BigInt(shift)
  const unit = 10n ** BigInt(-shift)
  return (digits + (digits < 0n ? -unit : unit) / 2n) / unit
}

export function round(value: number, places: number): number {
  return Number.isFinite(value) ? Number(`${unitsOf(value, places)}e${-places}`) : value
}

export function fixed(value: unknown, places: number): string {
  // An integer that is too large for a double is kept as text, with all its digits.
  const isLong = typeof value === 'bigint' || (typeof value === 'string' && /^-?\d+$/.test(value))
  const units = unitsOf(isLong ? BigInt(value) : toDouble(value), count(places))
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0')
  const point = digits.length - places
  return `${units < 0n ? '-' : ''}${digits.slice(0, point)}${places > 0 ? '.' : ''}${digits.slice(point)}`
}

export function sum(list: unknown[]): number {
  const other = list.findIndex((item) => !isNumber(item))
  if (other >= 0) throw new ValueError(`only numbers can be summed, but the list holds ${describeValue(list[other])}`)
  return finite((list as (number | bigint)[]).reduce((total: number, item) => total + exactDouble(item), 0))
}

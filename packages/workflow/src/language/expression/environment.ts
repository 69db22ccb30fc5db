import { messageOf } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import { shorten, trimNewlines } from '@crystra/host-kit/text'
import { Environment } from '@marcbachmann/cel-js'
import { RE2JS } from 're2js'
import { ValueError } from '../value-error.ts'
import { memoize } from '../memoize.ts'
import * as dates from './dates.ts'
import { itemAt, items, keyByField, type Keyed, only, round, sortKeyed, sum } from './lists.ts'
import { contentOf, fromCel, parseJson, toCel } from './values.ts'
import { mentions, nextVersion, recase } from './words.ts'

export const compileRegex = memoize((pattern) => RE2JS.compile(pattern))

export function lines(text: string): string[] {
  const body = text.replace(/\r?\n$/, '')
  return body === '' ? [] : body.split(/\r?\n/).map((line) => line.replace(/\r$/, ''))
}

/** The first group of each match, or the whole match where the pattern has no group. */
function* captures(text: string, pattern: string): Generator<string> {
  const matcher = compileRegex(pattern).matcher(text)
  while (matcher.find()) yield matcher.group(Math.min(1, matcher.groupCount())) ?? ''
}

function capture(text: string, pattern: string): string {
  for (const found of captures(text, pattern)) return found
  throw new ValueError(`/${pattern}/ does not match ${JSON.stringify(shorten(text, 80))}`)
}

function fromJson(text: string): unknown {
  try {
    return toCel(parseJson(text.replace(/^\uFEFF/, '')))
  } catch (error) {
    throw new ValueError(`the text is not JSON (${messageOf(error)})`)
  }
}

function tail(text: string, count: number): string {
  return count > 0 ? lines(trimNewlines(text)).slice(-count).join('\n') : ''
}

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))) : value

const distinct = (list: unknown[]): unknown[] => [
  ...new Map(list.map((item) => [JSON.stringify(fromCel(item), inKeyOrder), item])).values(),
]

function join(list: unknown[], separator = ''): string {
  const texts = list.map(fromCel).map((item) => {
    if (item === null) throw new ValueError('the list holds null, which is not text')
    return typeof item === 'object' ? JSON.stringify(item) : String(item)
  })
  return texts.join(separator)
}

/** Commands pad their numbers, and the library's int() takes empty text for 0. */
function digits(value: unknown): unknown {
  if (typeof value !== 'string') return value
  if (value.trim() === '') throw new ValueError('empty text is not a number')
  return value.trim()
}

/** `num` stands for either kind of number: JSON has one, and CEL has two. A name that ends in "_" is for `lower`. */
const FUNCTIONS: Record<string, (...args: never[]) => unknown> = {
  'fromJson(string): dyn': fromJson,
  'toJson(dyn): string': (value: unknown) => JSON.stringify(fromCel(value)),

  'contentOf(dyn): dyn': (value: unknown) => toCel(contentOf(fromCel(value))),
  'digits_(dyn): dyn': digits,

  'lines(string): list<string>': lines,
  'tail(string, num): string': tail,
  'capture(string, string): string': capture,
  'captureAll(string, string): list<string>': (text: string, pattern: string) => [...captures(text, pattern)],
  'matches_(string, string): bool': (text: string, pattern: string) => compileRegex(pattern).matcher(text).find(),
  'replace(string, string, string): string': (text: string, from: string, to: string) => text.split(from).join(to),
  'lower(string): string': (text: string) => text.toLowerCase(),
  'upper(string): string': (text: string) => text.toUpperCase(),
  'recase(string, string): string': recase,
  'mentions(dyn, dyn): bool': mentions,
  'nextVersion(string, string): string': nextVersion,
  'fixed(dyn, num): string': (value: number | bigint, places: number) => round(Number(value), places).toFixed(places),
  'round(dyn, num): double': (value: number | bigint, places: number) => round(Number(value), places),

  'join_(list): string': join,
  'join_(list, string): string': join,
  'items(dyn): list': items,
  'first(list): dyn': (list: unknown[]) => itemAt(list, 0),
  'last(list): dyn': (list: unknown[]) => itemAt(list, -1),
  'only(list): dyn': only,
  'sum(list): double': sum,
  'distinct(list): list': distinct,
  'flatten(list): list': (list: unknown[]) => list.flat(),
  'reverse(list): list': (list: unknown[]) => list.toReversed(),
  'take(list, num): list': (list: unknown[], count: number) => list.slice(0, Math.max(0, count)),
  'sort(list): list': (list: unknown[]) => sortKeyed(list.map((item) => [item, item])),
  'sortBy(list, string): list': (list: unknown[], field: string) => sortKeyed(keyByField(list, field)),
  'minBy(list, string): dyn': (list: unknown[], field: string) => itemAt(sortKeyed(keyByField(list, field)), 0),
  'maxBy(list, string): dyn': (list: unknown[], field: string) => itemAt(sortKeyed(keyByField(list, field), -1), 0),
  'sortBy_(list): list': (list: Keyed[]) => sortKeyed(list),
  'minBy_(list): dyn': (list: Keyed[]) => itemAt(sortKeyed(list), 0),
  'maxBy_(list): dyn': (list: Keyed[]) => itemAt(sortKeyed(list, -1), 0),

  'date(string): string': dates.dateOf,
  'addDays(string, num): string': dates.addDays,
  'addMonths(string, num): string': dates.addMonths,
  'addMinutes(string, num): string': dates.addMinutes,
  'weekday(string): double': dates.weekday,
  'daysBetween(string, string): double': dates.daysBetween,
  'minutesBetween(string, string): double': dates.minutesBetween,
  'formatDate(string, string): string': dates.formatDate,
  'minutes(string): double': dates.minutesIn,
  'timeOfDay(string, num): string': dates.timeOfDay,
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
}

function createEnvironment(): Environment {
  const environment = new Environment({
    // Names are checked against the workflow, which gives better messages.
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
  })
  for (const [signature, handler] of Object.entries(FUNCTIONS)) {
    const call = (...args: unknown[]): unknown =>
      handler(...(args.map((arg, index) => (index > 0 && typeof arg === 'bigint' ? Number(arg) : arg)) as never[]))
    for (const typed of new Set(['int', 'double'].map((type) => signature.replace(/\bnum\b/, type)))) {
      environment.registerFunction(typed, call)
      // Each is also a method of its first argument: lines(text) and text.lines().
      if (!typed.includes('(dyn')) environment.registerFunction(typed.replace(/^(\w+)\((\w+)(, )?/, '$2.$1('), call)
    }
  }
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (a: number | bigint, b: number | bigint): number => apply(Number(a), Number(b))
    environment.registerOperator(`double ${operator} int: double`, mixed)
    environment.registerOperator(`int ${operator} double: double`, mixed)
  }
  return environment
    .registerOperator('double % double: double', (a: number, b: number) => a % b)
    .registerOperator('double == int', (a: number, b: bigint) => a === Number(b))
}

let environment: Environment | undefined

export function celEnvironment(): Environment {
  return (environment ??= createEnvironment())
}

export function functionNames(): string[] {
  const names = celEnvironment()
    .getDefinitions()
    .functions.map(({ name }) => name)
  return names.filter((name) => !name.endsWith('_'))
}

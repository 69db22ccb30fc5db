import { messageOf } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import { trimNewlines } from '@crystra/host-kit/text'
import { Environment } from '@marcbachmann/cel-js'
import { ValueError } from '../value-error.ts'
import { holdsUndecodable, NOT_WHOLE, toJsonText } from '../undecodable.ts'
import { charge, chargeFor } from './budget.ts'
import { contains, indexOf, lastIndexOf, lengthOf, replace, split, substring } from './characters.ts'
import * as dates from './dates.ts'
import { itemAt, items, keyByField, type Keyed, only, sortKeyed } from './lists.ts'
import { registerMacros } from './macros.ts'
import { count, describeValue, exactDouble, finite, fixed, round, sum, toDouble, toInt } from './numbers.ts'
import { capture, captures, matches } from './patterns.ts'
import { allowedSize } from './size.ts'
import { contentOf, fromCel, parseJson, toCel } from './values.ts'
import { mentions, nextVersion, recase } from './words.ts'

export function lines(text: string): string[] {
  const body = text.replace(/\r?\n$/, '')
  return body === '' ? [] : body.split(/\r?\n/).map((line) => line.replace(/\r$/, ''))
}

function fromJson(text: string): unknown {
  try {
    return toCel(parseJson(text.replace(/^\uFEFF/, '')))
  } catch (error) {
    throw new ValueError(`the text is not JSON (${messageOf(error)})`)
  }
}

function tail(text: string, most: number): string {
  return count(most) > 0 ? lines(trimNewlines(text)).slice(-most).join('\n') : ''
}

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))) : value

const distinct = (list: unknown[]): unknown[] => [
  ...new Map(list.map((item) => [JSON.stringify(fromCel(item), inKeyOrder), item])).values(),
]

function join(list: unknown[], separator = ''): string {
  const texts = list.map(fromCel).map((item) => {
    if (item === null) throw new ValueError('the list holds null, which is not text')
    return typeof item === 'object' ? toJsonText(item) : String(item)
  })
  allowedSize(texts.length * separator.length)
  return texts.join(separator)
}

/** For a function that would drop the mark of undecodable bytes, and so pass a damaged text off as whole. */
function whole<Value>(value: Value): Value {
  if (typeof value !== 'string' || !holdsUndecodable(value)) return value
  throw new ValueError(NOT_WHOLE)
}

/** A command prints "0", which CEL would quietly find unequal to 0. */
function comparable<Value>(value: Value, constant: unknown): Value {
  if (typeof value !== 'string' || value.trim() !== String(constant)) return value
  const cure = typeof constant === 'boolean' ? 'bool' : 'double'
  throw new ValueError(`the text ${describeValue(value)} never equals ${String(constant)}. Convert it with ${cure}(…)`)
}

function mentionsIn(text: unknown, words: unknown): boolean {
  const unfit = [...[text].flat().filter((item) => item !== null), words].find((item) => typeof item === 'object')
  if (unfit !== undefined) throw new ValueError(`expected text, but got ${describeValue(unfit)}`)
  // Each place where the words stand inside a longer word is compared in full.
  charge((String(text).length * String(words).length) / 512)
  return mentions(text, words)
}

/**
 * `num` stands for either kind of number: JSON has one, and CEL has two. A name that ends in "_" cannot be written in a
 * workflow: lower.ts puts it in place of the library's function, or around an argument to check it.
 */
const FUNCTIONS: Record<string, (...args: never[]) => unknown> = {
  'fromJson(string): dyn': fromJson,
  'toJson(dyn): string': (value: unknown) => toJsonText(fromCel(value)),
  'contentOf(dyn): dyn': (value: unknown) => toCel(contentOf(fromCel(value))),
  'int_(dyn): int': toInt,
  'double_(dyn): double': toDouble,
  'whole_(dyn): dyn': whole,
  'instant_(dyn): dyn': dates.checkInstant,
  'span_(dyn): dyn': dates.checkSpan,

  'lines(string): list<string>': lines,
  'tail(string, num): string': tail,
  'capture(string, string): string': capture,
  'captureAll(string, string): list<string>': (text: string, pattern: string) => [...captures(text, pattern)],
  'matches_(string, string): bool': matches,
  'contains_(string, string): bool': contains,
  'size_(string): int': (text: string) => (chargeFor(text), BigInt(lengthOf(text))),
  'size_(bytes): int': (bytes: Uint8Array) => BigInt(bytes.length),
  'size_(list): int': (list: unknown[]) => BigInt(list.length),
  'size_(map): int': (map: object) => BigInt(map instanceof Map ? map.size : Object.keys(map).length),
  'replace(string, string, string): string': replace,
  'substring_(string, num): string': substring,
  'substring_(string, num, num): string': substring,
  'indexOf_(string, string): int': indexOf,
  'indexOf_(string, string, num): int': indexOf,
  'lastIndexOf_(string, string): int': lastIndexOf,
  'lastIndexOf_(string, string, num): int': lastIndexOf,
  'split_(string, string): list<string>': split,
  'split_(string, string, num): list<string>': split,
  'lowerAscii_(string): string': (text: string) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  'upperAscii_(string): string': (text: string) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  'lower(string): string': (text: string) => text.toLowerCase(),
  'upper(string): string': (text: string) => text.toUpperCase(),
  'recase(string, string): string': (text: string, style: string) => recase(whole(text), style),
  'mentions(dyn, dyn): bool': mentionsIn,
  'nextVersion(string, string): string': nextVersion,
  'fixed(dyn, num): string': fixed,
  'round(dyn, num): double': (value: unknown, places: number) => round(toDouble(value), places),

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
  'take(list, num): list': (list: unknown[], most: number) => list.slice(0, count(most)),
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

function typedSignatures(signature: string): string[] {
  if (!/\bnum\b/.test(signature)) return [signature]
  return ['int', 'double'].flatMap((type) => typedSignatures(signature.replace(/\bnum\b/, type)))
}

function createEnvironment(): Environment {
  const environment = new Environment({
    // Names are checked against the workflow, which gives better messages.
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
    // Lowering puts a few calls around each part of an expression.
    limits: { maxDepth: 600, maxAstNodes: 500_000 },
  })
  registerMacros(environment)
  for (const [signature, handler] of Object.entries(FUNCTIONS)) {
    const paysForResult = /^(?:lines|split_|replace|join_|captureAll|take)\(/.test(signature)
    const call = (...args: unknown[]): unknown => {
      const plain = args.map((arg, index) => (index > 0 && typeof arg === 'bigint' ? Number(arg) : arg))
      const result = handler(...(plain as never[]))
      if (paysForResult) chargeFor(result)
      return result
    }
    for (const typed of typedSignatures(signature)) {
      environment.registerFunction(typed, call)
      // Each is also a method of its first argument: lines(text) and text.lines().
      if (!typed.includes('(dyn')) environment.registerFunction(typed.replace(/^(\w+)\((\w+)(, )?/, '$2.$1('), call)
    }
  }
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (a: number | bigint, b: number | bigint): number => apply(exactDouble(a), exactDouble(b))
    environment.registerOperator(`double ${operator} int: double`, mixed)
    environment.registerOperator(`int ${operator} double: double`, mixed)
  }
  return environment
    .registerFunction('finite_(A): A', finite)
    .registerFunction('comparable_(A, dyn): A', comparable)
    .registerOperator('double % double: double', (a: number, b: number) => a % b)
    .registerOperator('double == int', (a: number, b: bigint) => Number.isInteger(a) && BigInt(a) === b)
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

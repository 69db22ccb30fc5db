// Calls of the language's functions, in words.
import { inPlace, type Meaning, say } from './meaning.ts'
import { callOf, type Node, numberIn, textIn } from './nodes.ts'
import { cutBy, foundBy } from './patterns.ts'
import type { Wording } from './wordings.ts'

type Describe = (node: Node) => Meaning

/** The functions that one wording covers, by name and number of arguments. */
const FUNCTIONS: Record<string, Wording> = {
  'lines/1': 'the lines of {0}',
  'fromJson/1': 'the JSON in {0}',
  'toJson/1': '{0}, written as JSON',
  'size/1': 'the length of {0}',
  'sum/1': 'the sum of {0}',
  'distinct/1': '{0}, without repeats',
  'flatten/1': '{0}, as one list',
  'reverse/1': '{0}, in reverse order',
  'sort/1': '{0}, sorted',
  'trim/1': '{0}, without the space around it',
  'lower/1': '{0} in lower case',
  'upper/1': '{0} in upper case',
  'replace/3': '{0}, with each {1} replaced by {2}',
  'split/2': 'the parts of {0}, cut at {1}',
  'join/2': '{0}, joined with {1}',
  'round/2': '{0}, rounded to {1} decimals',
  'fixed/2': '{0}, written with {1} decimals',
  'date/1': 'the date of {0}',
  'weekday/1': 'the weekday of {0} (Monday is 1)',
  'formatDate/2': '{0}, written as {1}',
  'daysBetween/2': 'the days from {0} to {1}',
  'minutesBetween/2': 'the minutes from {0} to {1}',
  'minutes/1': '{0} in minutes',
  'timeOfDay/2': '{0} as a time of day, from {1} o’clock on unless it says am or pm',
  'substring/2': '{0}, without its first {1} characters',
  'substring/3': '{0}, from position {1} up to position {2}',
  'take/2': 'the first {1} of {0}',
  'tail/2': 'the last {1} lines of {0}',
  'indexOf/2': 'the position of the first {1} in {0}',
  'lastIndexOf/2': 'the position of the last {1} in {0}',
  'sortBy/2': '{0}, sorted by {1}',
  'minBy/2': 'the one of {0} where {1} is lowest',
  'maxBy/2': 'the one of {0} where {1} is highest',
  'orValue/2': '{0}, or {1} if that is missing',
  'timestamp/1': 'the time {0}',
  'duration/1': 'a duration of {0}',
  'base64/1': '{0}, written in Base64',
  'hex/1': '{0}, written in hexadecimal',
  'type/1': 'the type of {0}',
}

const CONDITIONS: Record<string, [holds: Wording, fails: Wording]> = {
  has: ['{0} exists', '{0} does not exist'],
  hasValue: ['{0} exists', '{0} does not exist'],
  mentions: ['{0} mentions {1}', '{0} does not mention {1}'],
  contains: ['{0} contains {1}', '{0} does not contain {1}'],
  startsWith: ['{0} starts with {1}', '{0} does not start with {1}'],
  endsWith: ['{0} ends with {1}', '{0} does not end with {1}'],
  matches: ['{0} matches the pattern {1}', '{0} does not match the pattern {1}'],
}

const STYLES: Record<string, string> = {
  kebab: 'kebab-case',
  snake: 'snake_case',
  constant: 'CONSTANT_CASE',
  camel: 'camelCase',
  pascal: 'PascalCase',
  title: 'Title Case',
  sentence: 'Sentence case',
}

const PICKS = {
  first: ['the first of {0}', 'the first line of {0}', 'the first part of {0}, cut at {1}', 'the first {1} in {0}'],
  last: ['the last of {0}', 'the last line of {0}', 'the last part of {0}, cut at {1}', 'the last {1} in {0}'],
  only: ['the only one of {0}', 'the only line of {0}', 'the only part of {0}, cut at {1}', 'the only {1} in {0}'],
} as const

const MOVES = {
  addDays: ['{1} days after {0}', '{1} days before {0}', 'the day after {0}', 'the day before {0}'],
  addMonths: ['{1} months after {0}', '{1} months before {0}', 'a month after {0}', 'a month before {0}'],
  addMinutes: ['{1} minutes after {0}', '{1} minutes before {0}', 'a minute after {0}', 'a minute before {0}'],
} as const

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'] as const

/** A call that is true or false, or nothing if this is another kind. */
export function conditionOf(node: Node, holds: boolean, describe: Describe): Meaning | undefined {
  const { name = '', args = [] } = callOf(node) ?? {}
  if (!Object.hasOwn(CONDITIONS, name)) return undefined
  return inPlace(say(CONDITIONS[name]![holds ? 0 : 1], ...args.map(describe)))
}

function picked(which: keyof typeof PICKS, list: Node, describe: Describe): Meaning {
  const [any, line, part, match] = PICKS[which]
  const { name, args: [text, other] = [] } = callOf(list) ?? {}
  const pattern = textIn(other)
  if (name === 'lines' && text) return say(line, describe(text))
  if (name === 'split' && text && other) return say(part, describe(text), describe(other))
  if (name === 'captureAll' && text && pattern) return say(match, describe(text), inPlace(foundBy(pattern)))
  return say(any, describe(list))
}

/** `addDays(day, N - weekday(day))` is a weekday of that week, or of one near it. */
function dayOfWeek(day: Meaning, amount: Node, describe: Describe): Meaning | undefined {
  if (amount.op !== '-') return undefined
  const position = numberIn(amount.args[0])
  const { name, args: [other] = [] } = callOf(amount.args[1]) ?? {}
  if (position === undefined || name !== 'weekday' || !other) return undefined
  if (JSON.stringify(describe(other)) !== JSON.stringify(day)) return undefined
  const weekday = say(WEEKDAYS[((position % 7) + 7) % 7] ?? 'Sunday')
  const weeks = Math.floor((position - 1) / 7)
  if (weeks === 0) return say('{0} in the week of {1}', weekday, day)
  if (Math.abs(weeks) === 1)
    return say(weeks > 0 ? '{0} in the week after {1}' : '{0} in the week before {1}', weekday, day)
  return say(
    weeks > 0 ? '{0}, {2} weeks after the week of {1}' : '{0}, {2} weeks before the week of {1}',
    weekday,
    day,
    String(Math.abs(weeks)),
  )
}

function moved(name: keyof typeof MOVES, from: Meaning, amount: Node, describe: Describe): Meaning {
  const [after, before, oneAfter, oneBefore] = MOVES[name]
  const count = numberIn(amount)
  if (count === 1 || count === -1) return say(count > 0 ? oneAfter : oneBefore, from)
  if (amount.op === '-_') return say(before, from, describe(amount.args))
  return (name === 'addDays' && dayOfWeek(from, amount, describe)) || say(after, from, describe(amount))
}

/** The search pads a number as `string(1000 + n).substring(1)`. */
function padded(text: Node, describe: Describe): Meaning | undefined {
  const { name, args: [sum] = [] } = callOf(text) ?? {}
  if (name !== 'string' || sum?.op !== '+') return undefined
  const zeros = /^1(0+)$/.exec(String(numberIn(sum.args[0])))?.[1]
  return zeros && say('{0}, padded with zeros to {1} digits', describe(sum.args[1]), String(zeros.length))
}

/** The calls whose words depend on their arguments. */
function special(name: string, first: Node, [second, third]: Node[], describe: Describe): Meaning | undefined {
  const text = textIn(second)
  switch (name) {
    case 'int':
      return ['/', '*', '+', '-'].includes(first.op)
        ? say('{0}, without its fraction', describe(first))
        : describe(first)
    // These change a value's type, which says nothing of where it comes from.
    case 'string':
    case 'double':
    case 'bool':
    case 'bytes':
    case 'items':
    case 'contentOf':
      return describe(first)
    case 'first':
    case 'last':
    case 'only':
      return picked(name, first, describe)
    case 'capture':
      return text && (cutBy(text, describe(first)) ?? say(PICKS.first[3], describe(first), inPlace(foundBy(text))))
    case 'captureAll':
      return text && say('each {1} in {0}', describe(first), inPlace(foundBy(text)))
    case 'recase':
      return text && say('{0} in {1}', describe(first), STYLES[text] ?? text)
    case 'nextVersion':
      if (text === 'major' || text === 'minor' || text === 'patch')
        return say('the next {1} version after {0}', describe(first), say(text))
      return second && say('the version after {0}, raising the part named by {1}', describe(first), describe(second))
    case 'formatDate':
      return text === 'YYYY-MM-01' ? say('the first day in the month of {0}', describe(first)) : undefined
    case 'addDays':
    case 'addMonths':
    case 'addMinutes':
      return second && moved(name, describe(first), second, describe)
    case 'round':
      // Six decimals only hide the noise of floating point.
      return numberIn(second) === 6 ? describe(first) : undefined
    case 'substring':
      if (third && numberIn(second) === 0)
        return say('the first {1} characters of {0}', describe(first), describe(third))
      return !third && numberIn(second) === 1 ? padded(first, describe) : undefined
  }
  return undefined
}

export function describeCall(name: string, args: Node[], describe: Describe): Meaning | undefined {
  const [first, ...rest] = args
  const wording = FUNCTIONS[`${name}/${args.length}`]
  return (first && special(name, first, rest, describe)) || (wording && say(wording, ...args.map(describe)))
}

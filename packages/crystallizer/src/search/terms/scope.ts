import type { Json } from '@crystra/host-kit/json'
import { minutesIn, timeOfDay } from '@crystra/workflow/language/expression/dates'
import { distinct, leavesOf, textOf } from '../../evidence/leaves.ts'
import { type Lesson, writesOf } from '../../evidence/lessons/lesson.ts'
import type { Input } from '../request/inputs.ts'
import { asDay, asNumber, derive, isFromStep, matchesAll, referenceTerm, type Term } from './term.ts'
import { COST } from '../costs.ts'

/** A lesson or, inside a loop, one item of one. */
export interface Row {
  lesson: Lesson
  index: number
  /** All its arguments, and its answer if it wrote nothing, in lower case. */
  said: string
  item?: Json
}

/** A list that a read gave, or a part of one. */
export interface List extends Term {
  /** The list that it was filtered from. */
  whole: Term
  /** Other filters that kept the same items. */
  rivals: Term[]
  /** For a use that needs every item: that the result is not just a first page. */
  complete: Term['guards']
}

/** All that an explanation may draw on at one point of a chore. */
export interface Scope {
  rows: Row[]
  inputs: Input[]
  scalars: Term[]
  texts: Term[]
  lists: List[]
}

/** The hours from which "at 3" may count: the whole day, a working day, or the afternoon. */
const EARLIEST_HOURS = [0, 7, 9, 12]

function termsOfInput({ name, kind, spans }: Input): Term[] {
  const input = referenceTerm(
    'inputs',
    [name],
    spans.map((span) => span?.value),
    COST.input,
  )
  if (kind === 'clock') {
    return EARLIEST_HOURS.map((hour) =>
      derive([input], `timeOfDay(${input.cel}, ${hour})`, 0, (text: string) => timeOfDay(text, hour)),
    )
  }
  if (kind === 'text' && matchesAll(input, /^\d+\.\d+$|^[1-9]\d*$/)) return [input, asNumber(input)]
  if (kind !== 'duration') return [input]
  const minutes = derive([input], `minutes(${input.cel})`, 0, minutesIn)
  const inUnits = (unit: number): Term =>
    derive([minutes], `(${minutes.cel} / ${unit})`, 0, (count: number) => count / unit)
  return spans.every((span) => !String(span?.value).includes('T'))
    ? [input, inUnits(1440)]
    : [input, minutes, inUnits(60)]
}

export function openScope(lessons: Lesson[], inputs: Input[]): Scope {
  const rows = lessons.map((lesson, index) => ({
    lesson,
    index,
    said: textOf([
      ...lesson.calls.map(({ args }) => args),
      writesOf(lesson).length > 0 ? '' : (lesson.answer ?? ''),
    ]).toLowerCase(),
  }))
  const now = referenceTerm(
    'run',
    ['startedAt'],
    lessons.map(({ at }) => at),
    COST.clock,
  )
  const today = asDay(now)
  // A number that every request has, as in "older than 30 days".
  const numbers = distinct(lessons[0]?.request.match(/(?<![\w.])\d+(?:\.\d+)?(?!\w|\.\d)/g) ?? [])
    .filter((number) => lessons.every(({ request }) => request.includes(number)))
    .map((text): Term => {
      const number = Number(text)
      const values = lessons.map(() => number)
      return { ...referenceTerm('number', [String(number)], values, COST.requestNumber), cel: String(number) }
    })
  return { rows, inputs, scalars: [...inputs.flatMap(termsOfInput), today, now, ...numbers], texts: [], lists: [] }
}

/** The input that a term is made from, unless a step or a table has a part in it. */
export function inputOf({ inputs }: Scope, term: Term): Input | undefined {
  const [first] = term.references
  if (first?.root !== 'inputs' || first.choices || isFromStep(term)) return undefined
  return inputs.find(({ name }) => name === first.fields[0])
}

/** Whether, in some row, a read gave this very text. */
export const isReadAnywhere = ({ rows }: Scope, texts: (string | undefined)[]): boolean =>
  rows.some(({ lesson }, row) =>
    lesson.calls.some(({ result, isWrite }) => !isWrite && leavesOf(result).some(([, text]) => text === texts[row])),
  )

export const requestsSay = ({ rows }: Scope, words: RegExp): boolean =>
  rows.every(({ lesson }) => words.test(lesson.request))

/** The scope inside a loop over the list, with a row for each item. */
export function enterLoop(scope: Scope, list: Term): Scope {
  const origins = scope.rows.flatMap((row, at) => {
    const items = list.values[at]
    return Array.isArray(items) ? items.map((item) => ({ at, row: { ...row, item } })) : []
  })
  const lift = <Lifted extends Term>(term: Lifted): Lifted => ({
    ...term,
    values: origins.map(({ at }) => term.values[at]),
  })
  const { inputs, scalars, texts } = scope
  return { rows: origins.map(({ row }) => row), inputs, scalars: scalars.map(lift), texts: texts.map(lift), lists: [] }
}

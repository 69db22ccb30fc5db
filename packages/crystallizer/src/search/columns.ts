import { distinct, leavesOf, textOf } from '../evidence/leaves.ts'
import { type Call, type Lesson, writesOf } from '../evidence/lessons/lesson.ts'
import type { Slot } from './request/slots.ts'
import type { Value } from './terms/term.ts'
import { mentions } from '@crystra/workflow/language/expression/words'

/** The writes that play one part, as each lesson made them: none, one, or many. */
export type Column = Call[][]

/** Writes of one shape are different steps when an argument tells them apart in the same way in every lesson. */
export function splitByArgument(column: Column): Column[] {
  const made = column.filter((calls) => calls.length > 0)
  for (const key of made.length > 1 ? Object.keys(made[0]?.[0]?.args ?? {}) : []) {
    const valueOf = ({ args }: Call): string => JSON.stringify(args[key])
    const values = distinct(column.flat().map(valueOf))
    const isInAll = (value: string): boolean => made.every((calls) => calls.some((call) => valueOf(call) === value))
    const isName = column.flat().every(({ args }) => !/\d{3}/.test(textOf(args[key])))
    const fixed = values.filter(isInAll)
    if (!isName || fixed.length === 0 || values.length < 2) continue
    const rest = column.map((calls) => calls.filter((call) => !fixed.includes(valueOf(call))))
    const own = fixed.map((value) => column.map((calls) => calls.filter((call) => valueOf(call) === value)))
    return [...own, ...(rest.flat().length > 0 ? [rest] : [])].flatMap(splitByArgument)
  }
  return [column]
}

const rankOf = (column: Column, lessons: Lesson[]): number => {
  const ranks = column.flatMap(([first], index) => {
    const writes = writesOf(lessons[index] as Lesson)
    return first ? writes.indexOf(first) / writes.length : []
  })
  return ranks.reduce((sum, rank) => sum + rank, 0) / ranks.length
}

export function inOrder(columns: Column[], lessons: Lesson[]): Column[] {
  const comesFirst = (a: Column, b: Column): number[] =>
    lessons.flatMap(({ calls }, index) => {
      const [x, y] = [a[index]?.[0], b[index]?.[0]]
      return x && y ? calls.indexOf(x) - calls.indexOf(y) : []
    })
  return columns.toSorted(
    (a, b) => comesFirst(a, b).reduce((sum, gap) => sum + Math.sign(gap), 0) || rankOf(a, lessons) - rankOf(b, lessons),
  )
}

export function columnsOf(lessons: Lesson[]): Column[] {
  const shapes = distinct(lessons.flatMap(writesOf).map(({ shape }) => shape))
  const columns = shapes.map((shape) =>
    lessons.map((lesson) => writesOf(lesson).filter((call) => call.shape === shape)),
  )
  return inOrder(columns, lessons)
}

/** Equally many writes of one shape, as that many steps. Each goes with its like in the first lesson, in any order. */
export function asSeparateSteps(column: Column, slots: Slot[]): Column[] | undefined {
  const [count, otherCount] = distinct(column.map(({ length }) => length).filter(Boolean))
  if (!count || otherCount) return undefined
  const marksOf = (call: Call, lesson: number): Set<string> => {
    const text = textOf(call.args)
    const words = leavesOf(call.args).flatMap(([key, value]) =>
      (value.match(/[\p{L}]+/gu) ?? []).map((word) => `${key} ${word}`),
    )
    return new Set([
      ...words,
      ...slots
        .filter(({ spans }) => spans[lesson] && mentions(text, spans[lesson]?.value))
        .flatMap(({ name }) => [1, 2, 3, 4, 5, 6].map((weight) => `${name} ${weight}`)),
    ])
  }
  const lead = column.findIndex(({ length }) => length > 0)
  const models = (column[lead] ?? []).map((call) => marksOf(call, lead))
  const aligned = column.map((calls, lesson) => {
    const pairs = calls.flatMap((call, position) => {
      const marks = marksOf(call, lesson)
      return models.map((model, step) => ({
        call,
        step,
        score: marks.intersection(model).size / marks.union(model).size + (position === step ? 0.05 : 0),
      }))
    })
    const own: Call[] = []
    for (const { call, step } of pairs.toSorted((a, b) => b.score - a.score))
      if (!own[step] && !own.includes(call)) own[step] = call
    return own
  })
  return models.map((_, step) => aligned.map((calls) => calls.slice(step, step + 1)))
}

/** Ways to part single writes into kinds that a condition may choose between: by a word, or by each given test. */
export function asBranches(column: Column, tests: Value[][]): Column[][] {
  const made = column.flat()
  const byWord = Object.keys(made[0]?.args ?? {}).flatMap((key) => {
    const valueOf = ({ args }: Call): string => JSON.stringify(args[key])
    const values = distinct(made.map(valueOf))
    const isChoice = values.length > 1 && values.length <= 3 && values.length < made.length
    return isChoice
      ? [values.map((value) => column.map((calls) => calls.filter((call) => valueOf(call) === value)))]
      : []
  })
  const byTest = tests.map((answers) =>
    [true, false].map((answer) => column.map((calls, at) => (answers[at] === answer ? calls : []))),
  )
  const isWhole = (branches: Column[]): boolean =>
    branches.flat(2).length === made.length && branches.every((branch) => branch.flat().length > 1)
  return [...byWord, ...byTest.filter(isWhole)]
}

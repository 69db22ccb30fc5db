import { distinct, leavesOf, textOf } from '../evidence/leaves.ts'
import { type Call, type Lesson, writesOf } from '../evidence/lessons/lesson.ts'
import type { Input } from './request/inputs.ts'
import type { Value } from './terms/term.ts'
import { mentions } from '@crystra/workflow/language/expression/words'

/** The writes that play one part, as each lesson made them: none, one, or many. */
export type Column = Call[][]

export function inCallOrder(columns: Column[], lessons: Lesson[]): Column[] {
  const comesFirst = (a: Column, b: Column): number[] =>
    lessons.flatMap(({ calls }, index) => {
      const [x, y] = [a[index]?.[0], b[index]?.[0]]
      return x && y ? calls.indexOf(x) - calls.indexOf(y) : []
    })
  return columns.toSorted((a, b) => comesFirst(a, b).reduce((sum, gap) => sum + Math.sign(gap), 0))
}

export function columnsOf(lessons: Lesson[]): Column[] {
  const shapes = distinct(lessons.flatMap(writesOf).map(({ shape }) => shape))
  const columns = shapes.map((shape) =>
    lessons.map((lesson) => writesOf(lesson).filter((call) => call.shape === shape)),
  )
  return inCallOrder(columns, lessons)
}

/** Equally many writes of one shape, as that many steps. Each goes with its like in the first lesson, in any order. */
export function asSeparateSteps(column: Column, inputs: Input[]): Column[] | undefined {
  const [count, otherCount] = distinct(column.map(({ length }) => length).filter(Boolean))
  if (!count || otherCount) return undefined
  const marksOf = (call: Call, lesson: number): Set<string> => {
    const text = textOf(call.args)
    const words = leavesOf(call.args).flatMap(([key, value]) =>
      (value.match(/[\p{L}]+/gu) ?? []).map((word) => `${key} ${word}`),
    )
    return new Set([
      ...words,
      ...inputs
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

/** Ways to part single writes in two, each by how one test came out. Both parts must have been seen twice. */
export function asBranches(column: Column, tests: Value[][]): Column[][] {
  const isWhole = (branches: Column[]): boolean =>
    branches.flat(2).length === column.flat().length && branches.every((branch) => branch.flat().length > 1)
  return tests
    .map((answers) => [true, false].map((answer) => column.map((calls, at) => (answers[at] === answer ? calls : []))))
    .filter(isWhole)
}

import { round } from '@crystra/workflow/language/expression/numbers'
import { defined, distinct } from '../../../evidence/leaves.ts'
import { requestsSay, type Scope } from '../scope.ts'
import { derive, isNumeric, sampleOf, type Term } from '../term.ts'
import { matchesByPosition, type Solver } from './operator.ts'
import { COST, COST_LIMIT } from '../../costs.ts'

const NUMBER = /(?<![\d.:]|\d-)\d+(?:\.\d+)?(?![\d:]|\.\d|-\d\d-)/g

const MOST_OPERANDS = 80

const BINARY: [
  cel: (a: string, b: string) => string,
  cost: number,
  apply: (a: number, b: number) => number,
  commutes?: true,
][] = [
  [(a, b) => `${a} + ${b}`, COST.everydayArithmetic, (a, b) => a + b, true],
  [(a, b) => `${a} - ${b}`, COST.everydayArithmetic, (a, b) => a - b],
  [(a, b) => `${a} * ${b}`, COST.everydayArithmetic, (a, b) => a * b, true],
  [(a, b) => `${a} / ${b}`, COST.division, (a, b) => a / b],
  [(a, b) => `${a} * ${b} / 100`, COST.division, (a, b) => (a * b) / 100, true],
  [(a, b) => `${a} * (100 + ${b}) / 100`, COST.division, (a, b) => (a * (100 + b)) / 100],
  [(a, b) => `${a} * (100 - ${b}) / 100`, COST.division, (a, b) => (a * (100 - b)) / 100],
]
const NUMBER_WORDS = 'two three four five six seven eight nine ten'.split(' ')
const UNITS = [2, 7, 10, 12, 24, 60, 100, 1000, 1024, 3600]

/** Terms for a number, before rounding. */
function* candidatesFor(
  wanted: (number | undefined)[],
  operands: Term[],
  places: number,
  scope: Scope,
): Generator<Term> {
  const isSaid = (count: number): boolean =>
    count === 1 || requestsSay(scope, new RegExp(`\\b(?:${count}|${NUMBER_WORDS[count - 2] ?? count})\\b`, 'i'))
  const isNear = (value: number, row: number): boolean => round(value, places) === wanted[row]
  const rowsOf = (...terms: Term[]): number[] =>
    wanted.flatMap((value, row) =>
      value !== undefined && terms.every(({ values }) => values[row] !== undefined) ? row : [],
    )
  for (const [index, a] of operands.entries()) {
    const rows = rowsOf(a)
    const [first = 0] = rows
    const at = (term: Term, row: number): number => Number(term.values[row] ?? NaN)
    // A free constant fits any one row, so it takes more rows to show it unless it is an everyday one.
    const offset = round((wanted[first] ?? NaN) - at(a, first), 6)
    const factor = round((wanted[first] ?? NaN) / at(a, first), 2)
    if (
      offset &&
      (isSaid(Math.abs(offset)) || rows.length > 2) &&
      rows.every((row) => isNear(at(a, row) + offset, row))
    ) {
      yield derive(
        [a],
        `${a.cel} ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`,
        isSaid(Math.abs(offset)) ? COST.everydayArithmetic : COST.freeConstant,
        (value: number) => value + offset,
      )
    }
    if (
      factor &&
      factor !== 1 &&
      (UNITS.includes(factor) || rows.length > 2) &&
      rows.every((row) => isNear(at(a, row) * factor, row))
    ) {
      yield derive(
        [a],
        `${a.cel} * ${factor}`,
        UNITS.includes(factor) ? COST.everydayArithmetic : COST.freeConstant,
        (value: number) => value * factor,
      )
    }
    for (const unit of UNITS)
      if (isNear(at(a, first) / unit, first))
        yield derive([a], `${a.cel} / ${unit}`, COST.division, (value: number) => value / unit)
    if (isNear(at(a, first), first)) yield a
    for (const [other, b] of operands.entries()) {
      const [row = 0] = rowsOf(a, b)
      for (const [cel, cost, apply, commutes] of other === index ? [] : BINARY) {
        if (!(commutes && other < index) && isNear(apply(at(a, row), at(b, row)), row))
          yield derive([a, b], cel(a.cel, b.cel), cost, apply)
      }
    }
  }
}

/** Numbers from one or two others, with the decimals or the leading zeros that they were written with. */
export const arithmetic: Solver = (targets, scope) =>
  matchesByPosition(targets, NUMBER).flatMap((column) => {
    const texts = defined(column)
    if (distinct(texts).length < 2) return []
    const numbers = scope.scalars.filter(
      (term) => term.cost <= COST_LIMIT.operand && isNumeric(term) && term.form !== 'exit-code',
    )
    const operands = numbers.toSorted((a, b) => a.cost - b.cost).slice(0, MOST_OPERANDS)
    const decimals = texts.map((text) => text.split('.')[1]?.length ?? 0)
    const places = Math.max(...decimals)
    const width = texts.some((text) => /^0\d/.test(text)) ? (texts[0]?.length ?? 0) : 0
    const wanted = column.map((text) => (text === undefined ? undefined : Number(text)))
    return [...candidatesFor(wanted, operands, places, scope)].flatMap((exact) => {
      const isWhole = exact.values.every(
        (value, row) => wanted[row] === undefined || value === undefined || Number.isInteger(value),
      )
      // Sums of decimals are rounded too, or 0.1 + 0.2 would be written with seventeen digits.
      const kept = isWhole ? 6 : places === 1 ? 2 : places
      const isPlain = isWhole && !/\//.test(exact.cel)
      const term = derive([exact], isPlain ? `(${exact.cel})` : `round(${exact.cel}, ${kept})`, 0, (value: number) =>
        Number.isFinite(value) ? round(value, kept) : null,
      )
      if (width > 0)
        return derive([term], `string(${10 ** width} + ${term.cel}).substring(1)`, 0, (value: number) =>
          String(10 ** width + value).slice(1),
        )
      if (!texts.some((text) => /\.\d*0$/.test(text)))
        return sampleOf(term) === undefined || (isPlain && operands.includes(exact)) ? [] : term
      return derive([exact], `fixed(${exact.cel}, ${places})`, 0, (value: number) =>
        round(value, places).toFixed(places),
      )
    })
  })

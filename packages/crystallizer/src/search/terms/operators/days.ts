import { addDays, addMonths, daysBetween, weekday } from '@crystra/workflow/language/expression/dates'
import { defined, distinct } from '../../../evidence/leaves.ts'
import { times } from '../predicates.ts'
import { requestsSay, type Scope } from '../scope.ts'
import { asDay, DATE, DATE_TIME, derive, isConstantTerm, isNumeric, matchesAll, type Term } from '../term.ts'
import { laidOut } from './layouts.ts'
import { matchesByPosition, type Solver } from './operator.ts'
import { COST, COST_LIMIT } from '../../costs.ts'

const WRITTEN: Record<string, RegExp> = {
  'YYYY-MM-DD': /(?<!\d)\d{4}-\d\d-\d\d(?!\d)/g,
  'YYYY/MM/DD': /(?<!\d)\d{4}\/\d\d\/\d\d(?!\d)/g,
  YYYYMMDD: /(?<!\d)20\d\d[01]\d[0-3]\d(?!\d)/g,
  'YYYY-MM': /(?<![\d-])20\d\d-[01]\d(?!\d|-\d)/g,
}
export const ANY_DATE = new RegExp(
  Object.values(WRITTEN)
    .map(({ source }) => source)
    .join('|'),
  'g',
)

const plus = (offset: number): string => (offset === 0 ? '' : ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`)

/** The one value that `measure` gives in every row that it knows. */
function constantOf(
  anchor: Term,
  days: (string | undefined)[],
  measure: (from: string, to: string, row: number) => number,
): number | undefined {
  let found: number | undefined
  for (const [row, day] of days.entries()) {
    const from = anchor.values[row]
    if (day === undefined || from === undefined) continue
    const value = typeof from === 'string' ? measure(from, day, row) : NaN
    if (value !== (found ??= value)) return undefined
  }
  return found
}

const monthsBetween = (from: string, to: string): number =>
  (Number(to.slice(0, 4)) - Number(from.slice(0, 4))) * 12 + Number(to.slice(5, 7)) - Number(from.slice(5, 7))

function fromAnchor(anchor: Term, days: (string | undefined)[], scope: Scope, counts: Term[]): Term[] {
  const terms: Term[] = []
  const add = (cel: string, cost: number, move: (day: string) => string): void =>
    void terms.push(derive([anchor], cel, cost, move))
  const costIf = (isCued: boolean): number => (isCued ? COST.cuedDate : COST.uncuedDate)
  const saysWeek = requestsSay(scope, /week|(?:mon|tues|wednes|thurs|fri|satur|sun)day|周|星期/i)
  const saysMonth = requestsSay(scope, /month|个月|[本上下]月|月[初底末]/i)

  const offset = constantOf(anchor, days, daysBetween)
  if (offset) {
    const isNamed = requestsSay(
      scope,
      new RegExp(`\\b${Math.abs(offset)}\\b${Math.abs(offset) === 1 ? '|tomorrow|yesterday|[明昨]天' : ''}`, 'i'),
    )
    add(`addDays(${anchor.cel}, ${offset})`, costIf(isNamed || (saysWeek && offset % 7 === 0)), (day) =>
      addDays(day, offset),
    )
  }
  const ofWeek =
    offset === 0 ? undefined : constantOf(anchor, days, (from, to) => daysBetween(from, to) + weekday(from))
  if (ofWeek !== undefined && Math.abs(ofWeek) <= 21) {
    const isLandmark = [0, 1, 5].includes((ofWeek + 28) % 7) || requestsSay(scope, /\wday\b|[周期][一二三四五六日]/i)
    add(`addDays(${anchor.cel}, ${ofWeek} - weekday(${anchor.cel}))`, costIf(saysWeek && isLandmark), (day) =>
      addDays(day, ofWeek - weekday(day)),
    )
  }
  const months = constantOf(anchor, days, monthsBetween)
  if (months && Math.abs(months) <= 24)
    add(`addMonths(${anchor.cel}, ${months})`, costIf(saysMonth), (day) => addMonths(day, months))
  for (const shift of months === undefined || Math.abs(months) > 2 || (offset === 0 && !saysMonth) ? [] : [0, 1]) {
    const count = (months ?? 0) + shift
    const start = `formatDate(${anchor.cel}, "YYYY-MM-01")`
    const first = count === 0 ? start : `addMonths(${start}, ${count})`
    add(shift ? `addDays(${first}, -1)` : first, costIf(saysMonth), (day) =>
      addDays(addMonths(`${day.slice(0, 7)}-01`, count), -shift),
    )
  }

  for (const count of counts) {
    for (const unit of [1, -1, 7, -7]) {
      const rest = constantOf(
        anchor,
        days.map((day, row) => (count.values[row] === undefined ? undefined : day)),
        (from, to, row) => daysBetween(from, to) - unit * Number(count.values[row]),
      )
      if (rest === undefined || Math.abs(rest) > 1) continue
      const cel = `addDays(${anchor.cel}, ${times(count.cel, unit)}${plus(rest)})`
      terms.push(
        derive([anchor, count], cel, COST.countedDays + Math.abs(rest) * COST.extraDay, (day: string, n: number) =>
          addDays(day, unit * n + rest),
        ),
      )
    }
    for (const sign of saysMonth ? [1, -1] : []) {
      terms.push(
        derive([anchor, count], `addMonths(${anchor.cel}, ${times(count.cel, sign)})`, 0, (day: string, n: number) =>
          addMonths(day, sign * n),
        ),
      )
    }
  }
  return terms
}

function isRealDay(day: string): boolean {
  return !Number.isNaN(Date.parse(day)) && new Date(day).toISOString().startsWith(day)
}

/** Dates as some days, weeks or months from today, from a date in the request or from one in a result. */
export const days: Solver = (targets, scope) =>
  Object.entries(WRITTEN).flatMap(([layout, pattern]) =>
    matchesByPosition(targets, pattern).flatMap((column) => {
      const wanted = column.map(
        (text) => text && `${text.replace(/\D/g, '')}01`.slice(0, 8).replace(/(....)(..)(..)/, '$1-$2-$3'),
      )
      if (!defined(wanted).every(isRealDay)) return []
      const cheap = scope.scalars.filter(({ cost }) => cost <= COST_LIMIT.operand)
      const anchors = cheap.flatMap((term) => {
        if (matchesAll(term, DATE)) return term
        return matchesAll(term, DATE_TIME) && term.cel !== 'run.startedAt' ? asDay(term, COST.conversion) : []
      })
      const counts = cheap.filter(
        (term) =>
          isNumeric(term) &&
          !isConstantTerm(term) &&
          term.cost <= COST_LIMIT.dayCount &&
          distinct(defined(term.values)).length > 1,
      )
      const { cel, apply } = laidOut(layout)
      const found = anchors.flatMap((anchor) => fromAnchor(anchor, wanted, scope, counts))
      return layout === 'YYYY-MM-DD' ? found : found.map((term) => derive([term], cel(term.cel), 0, apply))
    }),
  )

import { addMinutes, formatDate } from '@crystra/workflow/language/expression/dates'
import { defined, distinct } from '../../../evidence/leaves.ts'
import { times } from '../predicates.ts'
import type { Scope } from '../scope.ts'
import { DATE, DATE_TIME, derive, isNumeric, matchesAll, type Term, TIME } from '../term.ts'
import { matchesByPosition, type Solver } from './operator.ts'
import { COST, COST_LIMIT } from '../../costs.ts'

const INSTANT = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?|(?<![\dT:+-]|\d\d-\d\d )\d\d:\d\d(?::\d\d)?/g

const ANY_DAY = '2000-01-01'

const minutesOf = (instant: string): number => Date.parse(`${instant.slice(0, 10)}T${instant.slice(11, 16)}Z`) / 60_000

function anchorsIn({ scalars }: Scope, hasDay: boolean): Term[] {
  const cheap = scalars.filter(({ cost }) => cost <= COST_LIMIT.timeOrList)
  const clocks = cheap.filter((term) => matchesAll(term, TIME))
  const onDay = (day: Term, clock: Term): Term =>
    derive([day, clock], `${day.cel} + " " + ${clock.cel}`, 0, (a: string, b: string) => `${a} ${b}`)
  const joined = hasDay
    ? cheap
        .filter((term) => term.cost <= COST_LIMIT.plainValue && matchesAll(term, DATE))
        .flatMap((day) => clocks.map((clock) => onDay(day, clock)))
    : clocks.map((clock) => derive([clock], `"${ANY_DAY} " + ${clock.cel}`, 0, (time: string) => `${ANY_DAY} ${time}`))
  return [...cheap.filter((term) => matchesAll(term, DATE_TIME)), ...joined]
}

/** Times as some minutes or hours from another time: a fixed number, a number in the request, or one in a result. */
export const instants: Solver = (targets, scope) =>
  matchesByPosition(targets, INSTANT).flatMap((column) => {
    const [sample = '', other] = distinct(defined(column))
    if (other === undefined && sample.length <= 8) return []
    const hasDay = sample.length > 8
    const layout = `${hasDay ? `YYYY-MM-DD${sample[10] === 'T' ? '[T]' : ' '}` : ''}HH:mm${/:.*:/.test(sample) ? ':ss' : ''}`
    const amounts = scope.scalars.filter((term) => term.cost <= COST_LIMIT.timeOrList && isNumeric(term))
    return anchorsIn(scope, hasDay).flatMap((anchor) => {
      const gaps = column.map((text, row) => {
        const from = anchor.values[row]
        return text && typeof from === 'string'
          ? minutesOf(hasDay ? text : `${from.slice(0, 10)} ${text}`) - minutesOf(from)
          : undefined
      })
      const moved = (parts: Term[], minutes: string, cost: number, count: (amount: number) => number): Term =>
        derive(
          [anchor, ...parts],
          `formatDate(addMinutes(${anchor.cel}, ${minutes}), "${layout}")`,
          cost,
          (from: string, amount: number) => formatDate(addMinutes(from, count(amount)), layout),
        )
      const [gap, otherGap] = distinct(defined(gaps))
      // A whole day or more from the moment of the request is a date and a time of day, which `days` explains.
      const isDays =
        anchor.cel === 'run.startedAt' && hasDay && (Math.abs(gap ?? 0) >= 1439 || sample.includes('00:00:00'))
      if (isDays) return []
      if (otherGap === undefined)
        return gap && gap % 5 === 0 ? [moved([], String(gap), COST.fixedMinutes, () => gap)] : []
      return amounts.flatMap((amount) =>
        [1, -1, 60, -60, 1440].flatMap((unit) => {
          const fits = gaps.every(
            (minutes, row) =>
              minutes === undefined ||
              amount.values[row] === undefined ||
              minutes === unit * Number(amount.values[row]),
          )
          return fits
            ? moved(
                [amount],
                times(amount.cel, unit),
                Math.abs(unit) === 1 ? 0 : COST.scaledMinutes,
                (count) => unit * count,
              )
            : []
        }),
      )
    })
  })

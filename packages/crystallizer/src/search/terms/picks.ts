import type { Json } from '@crystra/host-kit/json'
import { type Field, isIdentifier } from './fields.ts'
import { applyFilter, type Filter, rivalFilters, sameChoice } from './filters.ts'
import { requestsSay, type Scope } from './scope.ts'
import { derive, type Guard, guarded, type Term } from './term.ts'
import { COST, RIVAL_MARGIN } from '../costs.ts'

/** A way to take one item of a list. */
interface Picker {
  cel(list: string): string
  cost: number
  /** The request's own words ask for it, as "latest" does for the greatest date. */
  isAsked?: boolean
  /** The position of the item, or -1. */
  pick(positions: number[], items: Json[]): number
}

const BY_POSITION: Picker[] = [
  {
    cel: (list) => `only(${list})`,
    cost: 0,
    pick: ([position = -1, second]) => (second === undefined ? position : -1),
  },
  { cel: (list) => `first(${list})`, cost: COST.first, pick: ([position = -1]) => position },
  { cel: (list) => `last(${list})`, cost: COST.last, pick: (positions) => positions.at(-1) ?? -1 },
]
const [ONLY, FIRST] = BY_POSITION
const MOST_KEPT = 120

const NOT_A_SPAN = '(?! (?:week|month|year|few|[a-z]+day|\\d))'
const EARLIEST = new RegExp(`\\b(?:first|next${NOT_A_SPAN}|earliest|oldest|soonest)\\b|最早|第一|下一`, 'i')
const LATEST = new RegExp(`\\b(?:last${NOT_A_SPAN}|latest|newest|most recent)\\b|最[近新晚后]`, 'i')
const BY_AMOUNT =
  /\b(?!latest|earliest|oldest|newest|request|test|interest)\w+est\b|\b(?:most|least|top|best|worst|max|min)|最[^近新早晚后]/i

function byField(field: Field, scope: Scope): Picker[] {
  if (field.kind === 'text' || field.kind === 'boolean') return []
  const isAsked = (direction: number): boolean =>
    field.kind !== 'number' && requestsSay(scope, direction > 0 ? EARLIEST : LATEST)
  const isLikely = field.kind !== 'number' || (!isIdentifier(field) && requestsSay(scope, BY_AMOUNT))
  return [1, -1].map((direction) => ({
    isAsked: isAsked(direction),
    cel: (list) => `${list}.${direction > 0 ? 'minBy' : 'maxBy'}(x, ${field.cel('x')})`,
    cost: isAsked(direction) ? COST.askedExtreme : isLikely ? COST.likelyExtreme : COST.unlikelyExtreme,
    pick(positions, items) {
      const keyAt = (position: number): Json => field.of(items[position] ?? null)
      if (positions.some((position) => keyAt(position) === null)) return -1
      const isBetter = (a: Json, b: Json): boolean => (direction > 0 ? (a ?? 0) < (b ?? 0) : (a ?? 0) > (b ?? 0))
      return positions.reduce(
        (best, position) => (isBetter(keyAt(position), keyAt(best)) ? position : best),
        positions[0] ?? -1,
      )
    },
  }))
}

interface Pick {
  filter: Filter
  picker: Picker
  cost: number
  chosen: (number | undefined)[]
}

/** One item of the list in each row, for every way of choosing that the rows can tell apart. */
export function picksOf(scope: Scope, list: Term, fields: Field[], filters: Filter[], complete: Guard[]): Term[] {
  const itemsAt = (row: number): Json[] => list.values[row] as Json[]
  // The grep tool lists files in no fixed order.
  const paths = list.cel.endsWith('.matches') ? fields.find(({ name }) => name === 'path') : undefined
  const hasOrder = list.values.every(
    (items) => !paths || !Array.isArray(items) || new Set(items.map(paths.of)).size <= 1,
  )
  const pickers = [
    ...BY_POSITION.slice(0, hasOrder ? undefined : 1),
    ...fields.flatMap((field) => byField(field, scope)),
  ]
  const chosenBy = new Map<string, Pick['chosen'][]>()
  const picks = filters.flatMap((filter) => {
    const all =
      chosenBy.get(filter.key) ??
      pickers.map((picker) => filter.kept.map((positions, row) => positions && picker.pick(positions, itemsAt(row))))
    chosenBy.set(filter.key, all)
    return pickers.map((picker, index): Pick => ({
      filter,
      picker,
      cost: filter.cost + picker.cost,
      chosen: all[index] ?? [],
    }))
  })
  const classes = Map.groupBy(
    picks.toSorted((a, b) => a.cost - b.cost),
    ({ chosen }) => chosen.join(),
  )
  const kept = [...classes.values()]
    .filter(([best]) => best?.chosen.some((position = -1) => position >= 0))
    .slice(0, MOST_KEPT)
  return kept.flatMap(([best, ...others]) => {
    if (!best) return []
    const celOf = ({ filter, picker }: Pick): string => picker.cel(applyFilter(list, filter).cel)
    const close = others.filter(({ cost }) => cost <= best.cost + RIVAL_MARGIN.choice)
    const otherPickers =
      best.picker === ONLY
        ? []
        : close.filter(({ filter, picker }) => filter === best.filter && (picker.isAsked || !best.picker.isAsked))
    const byFilter = close.filter(({ picker }) => picker === best.picker)
    const otherFilters = rivalFilters(
      best.filter,
      byFilter.map(({ filter }) => filter),
    ).map((filter) => ({ ...best, filter }))
    const filtered = applyFilter(list, best.filter)
    const values = best.chosen.map((position, row) =>
      position === undefined ? undefined : (itemsAt(row)[position] ?? null),
    )
    // The first item of a first page is the first item of all, and so is the least item of a sorted list.
    const isSorted = list.values.every(
      (items) =>
        !Array.isArray(items) ||
        items.every((_, from) => best.picker.pick([...items.keys()].slice(from), items) === from),
    )
    const isShown = isSorted && list.values.some((items) => Array.isArray(items) && items.length > 2)
    const onFirstPage = (guard: Guard): Guard =>
      isShown ? { ...guard, holds: `${guard.holds} || ${celOf(best)} == first(${filtered.cel})` } : guard
    const guards = [
      ...(best.picker === FIRST || (best.picker === ONLY && filtered === list) ? [] : complete.map(onFirstPage)),
      ...[...otherPickers, ...otherFilters].map((rival) => sameChoice(celOf(best), celOf(rival))),
    ]
    const form = best.picker === ONLY && !list.cel.startsWith('lines(') ? 'copy' : undefined
    return guarded({ ...derive([filtered], celOf(best), best.picker.cost, () => null), values, form }, ...guards)
  })
}

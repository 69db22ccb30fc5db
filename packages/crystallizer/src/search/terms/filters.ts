import type { Json } from '@crystra/host-kit/json'
import type { Predicate } from './predicates.ts'
import type { List } from './scope.ts'
import { type Guard, type Term, usesInput, type Value } from './term.ts'
import { COST, RIVAL_MARGIN } from '../costs.ts'

/** Some predicates, and the items that pass them all. */
export interface Filter {
  predicates: Predicate[]
  cost: number
  /** For each row, the positions kept. */
  kept: (number[] | undefined)[]
  key: string
}

export const FIRST_PAGE = 'The result may be only the first page.'
const MOST_PAIRED = 40
const MOST_RIVALS = 6

const keyOf = (kept: Filter['kept']): string => kept.map((positions) => positions?.join() ?? '?').join(' ')

function narrow(filter: Filter, predicate: Predicate, passes: (Set<number> | undefined)[]): Filter {
  const kept = filter.kept.map(
    (positions, row) => passes[row] && positions?.filter((position) => passes[row]?.has(position)),
  )
  return { predicates: [...filter.predicates, predicate], cost: filter.cost + predicate.cost, kept, key: keyOf(kept) }
}

/** No filter, each predicate alone, and the pairs of those that keep some items and drop others. */
export function filtersOf({ values }: Term, predicates: Predicate[]): Filter[] {
  const kept = values.map((items) => (Array.isArray(items) ? [...items.keys()] : undefined))
  const all: Filter = { predicates: [], cost: 0, kept, key: keyOf(kept) }
  const singles = predicates.flatMap((predicate) => {
    const passes = values.map((items, row) => {
      const operand = predicate.operand ? predicate.operand.values[row] : true
      if (!Array.isArray(items) || operand === undefined || operand === null) return undefined
      return new Set(items.flatMap((item, position) => (predicate.holds(item, row) ? position : [])))
    })
    const filter = narrow(all, predicate, passes)
    const isUseful =
      filter.kept.some((positions) => positions?.length) && (filter.key !== all.key || predicate.isIdentity)
    return isUseful ? [{ filter, predicate, passes }] : []
  })
  const paired = singles.toSorted((a, b) => a.filter.cost - b.filter.cost).slice(0, MOST_PAIRED)
  const pairs = paired.flatMap(({ filter, predicate: first }, index) =>
    paired.slice(index + 1).flatMap(({ predicate, passes }) => {
      // One input cannot earn its discount twice.
      const isRepeat = predicate.operand !== undefined && predicate.operand === first.operand
      const both = isRepeat ? undefined : narrow(filter, predicate, passes)
      return both?.kept.some((positions) => positions?.length) ? [both] : []
    }),
  )
  return [all, ...singles.map(({ filter }) => filter), ...pairs].toSorted((a, b) => a.cost - b.cost)
}

export function applyFilter(list: Term, { predicates, cost, kept }: Filter): Term {
  if (predicates.length === 0) return list
  const cel = `${list.cel}.filter(x, ${predicates.map((predicate) => predicate.cel('x')).join(' && ')})`
  const values = kept.map((positions, row): Value =>
    positions?.map((position) => (list.values[row] as Json[])[position] ?? null),
  )
  const operands = predicates.flatMap(({ operand }) => operand ?? [])
  const references = [list, ...operands].flatMap((term) => term.references)
  const guards = [list, ...operands].flatMap((term) => term.guards)
  return { cel, references, values, cost: list.cost + cost, guards, lists: [...list.lists, { cel, references }] }
}

/** Of filters that fit as well as the best, those that are another explanation rather than a weaker one. */
export function rivalFilters(best: Filter, others: Filter[]): Filter[] {
  const needed = best.predicates
    .filter(({ cost }) => cost < COST.operand)
    .map(({ operand }) => operand?.references.find(({ root }) => root === 'inputs')?.fields[0])
  const rivals = others.filter(
    (other) =>
      other !== best &&
      needed.every((input) =>
        other.predicates.some(({ operand }) => operand && (input === undefined || usesInput(operand, input))),
      ),
  )
  const isPadded = (filter: Filter): boolean =>
    filter.predicates.length === 2 &&
    rivals.some(({ predicates: [only, second] }) => only && !second && filter.predicates.includes(only))
  // Where equality holds, so does every looser way to name the same input.
  const addedBy = ({ predicates }: Filter): unknown => {
    const [added, more] = predicates.filter((predicate) => !best.predicates.includes(predicate))
    return added?.isIdentity && !more && predicates.length > best.predicates.length
      ? (added.operand ?? added)
      : predicates
  }
  const kinds = Map.groupBy(
    rivals.filter((filter) => !isPadded(filter)),
    addedBy,
  )
  return [...kinds.values()].flatMap(([first]) => first ?? []).slice(0, MOST_RIVALS)
}

export const sameChoice = (a: string, b: string): Guard => ({
  holds: `${a} == ${b}`,
  otherwise: 'The recorded turns do not show which of these items are meant.',
})

/** One list for each way to keep items, by its cheapest filter. */
export function sublistsOf(whole: Term, filters: Filter[], complete: Guard[]): List[] {
  return [...Map.groupBy(filters, ({ key }) => key).values()].flatMap(([best, ...others]) => {
    if (!best) return []
    const close = others.filter(({ cost }) => cost <= best.cost + RIVAL_MARGIN.choice)
    const rivals = rivalFilters(best, close).map((filter) => applyFilter(whole, filter))
    return { ...applyFilter(whole, best), whole, rivals, complete }
  })
}

/** The list, for a use that depends on exactly which items it has. */
export function withExactItems(list: List): Term {
  return {
    ...list,
    guards: [...list.guards, ...list.complete, ...list.rivals.map((rival) => sameChoice(list.cel, rival.cel))],
  }
}

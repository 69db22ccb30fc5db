import type { Json } from '@crystra/host-kit/json'
import { mentions } from '@crystra/workflow/language/expression/words'
import { namesUnder, readsFor } from './references.ts'
import type { Column } from './columns.ts'
import { claimName, distinct, isScalar, textOf } from '../evidence/leaves.ts'
import type { Call } from '../evidence/lessons/lesson.ts'
import type { Loop, Read, Write } from './program.ts'
import { addReads, type Context, readsOf } from './reads.ts'
import { type Field, fieldsOf } from './terms/fields.ts'
import { sameChoice, withExactItems } from './terms/filters.ts'
import { addValue } from './terms/results.ts'
import { enterLoop, type List, type Scope } from './terms/scope.ts'
import { guarded, member, referenceTerm, usesItem } from './terms/term.ts'
import { learnWrite } from './writes.ts'
import { affordable, COST, RIVAL_MARGIN } from './costs.ts'

const MOST_TRIED = 8

const itemsIn = (list: List, at: number): Json[] | undefined =>
  Array.isArray(list.values[at]) ? list.values[at] : undefined

/** For each item of each row, the write that names it by this field. Nothing unless every write has its own item. */
function pairByField(list: List, column: Column, field: Field): (Call | undefined)[] | undefined {
  const paired: (Call | undefined)[] = []
  for (const [at, calls] of column.entries()) {
    const items = itemsIn(list, at) ?? []
    const left = new Set(itemsIn(list, at) ? calls : [])
    const own = items.map((): Call | undefined => undefined)
    const longestFirst = [...items.entries()].toSorted(
      ([, a], [, b]) => String(field.of(b)).length - String(field.of(a)).length,
    )
    for (const [position, item] of longestFirst) {
      const call = isScalar(field.of(item))
        ? [...left].find(({ args }) => mentions(textOf(args), field.of(item)))
        : undefined
      if (call) left.delete((own[position] = call))
    }
    if (left.size > 0) return undefined
    paired.push(...own)
  }
  return paired
}

function pair(list: List, column: Column): (Call | undefined)[] | undefined {
  const fields = fieldsOf(column.flatMap((_, at) => itemsIn(list, at) ?? []))
  const mostTelling = fields.toSorted((a, b) => distinct(b.seen).length - distinct(a.seen).length)
  const byField = mostTelling
    .values()
    .map((field) => pairByField(list, column, field))
    .find(Boolean)
  const isOneEach = column.every((calls, at) => (itemsIn(list, at)?.length ?? calls.length) === calls.length)
  return byField ?? (isOneEach ? column.flatMap((calls, at) => (itemsIn(list, at) ? calls : [])) : undefined)
}

/** The lists that the writes could go through: those with an item for each write, then those with items to spare. */
function listsFor(column: Column, { lists }: Scope): List[] {
  const ranked = lists.flatMap((list) => {
    const known = column.flatMap((calls, at) =>
      itemsIn(list, at) ? [{ spare: (itemsIn(list, at)?.length ?? 0) - calls.length, calls }] : [],
    )
    const isShown =
      known.filter(({ calls }) => calls.length > 0).length >= 1 &&
      known.length >= 2 &&
      known.flatMap(({ calls }) => calls).length >= 2
    const isExact = known.every(({ spare }) => spare === 0)
    if (!isShown || list.cost > affordable(known.length) || known.some(({ spare }) => spare < 0)) return []
    return isExact || list.cel === list.whole.cel
      ? [{ list, rank: list.cost + COST.unseenRow * (column.length - known.length) + (isExact ? 0 : COST.spareItems) }]
      : []
  })
  return ranked
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ list }) => list)
    .filter((list) => pair(list, column))
    .slice(0, MOST_TRIED)
}

/** Explains columns with equally many writes as the body of one loop. */
export function learnLoop(columns: Column[], scope: Scope, outerReads: Read[], context: Context): Loop | undefined {
  const [lead = []] = columns
  const lists = listsFor(lead, scope)
  for (const list of lists) {
    const ids = new Set(context.ids)
    const sources = namesUnder('steps', list.references)
    const loop = tryLoop(
      list,
      columns,
      scope,
      readsFor(sources, outerReads).flatMap(({ calls }) => calls),
      { ...context, ids },
    )
    if (!loop) continue
    for (const id of ids) context.ids.add(id)
    const rivals = lists.filter(
      (other) =>
        other !== list &&
        other.whole === list.whole &&
        other.cel !== list.whole.cel &&
        other.cost <= list.cost + RIVAL_MARGIN.choice,
    )
    const read = outerReads.find(({ id }) => list.cel === list.whole.cel && sources.includes(id))
    const drain = read && drainOf(read, loop, context)
    const whole = withExactItems(drain ? { ...list, complete: [] } : list)
    const isFilled = `${drain ? 'previous != null || ' : ''}size(${list.cel}) > 0`
    const hasSeenNone = list.values.some((items) => Array.isArray(items) && items.length === 0)
    const some = hasSeenNone ? [] : [{ holds: isFilled, otherwise: 'Nothing was found, which no recorded turn shows.' }]
    return {
      ...loop,
      drain,
      list: guarded(whole, ...some, ...loop.list.guards, ...rivals.map((rival) => sameChoice(list.cel, rival.cel))),
    }
  }
  return undefined
}

const TAKES_AWAY = /delete|remove|cancel|archive/i

/** A read is made again where the agent did so, or where the writes take their items out of its result. */
function drainOf(read: Read, { writes }: Loop, { pages }: Context): Loop['drain'] {
  const seen = pages.drains.get(read.tool)
  const changesQuery = ({ args }: Write): boolean =>
    Object.keys(read.args).some((key) => Object.values(args).includes(key))
  const isEmptied = writes.some((write) => !write.condition && (TAKES_AWAY.test(write.tool) || changesQuery(write)))
  const sizes = seen ? [seen] : isEmptied ? (pages.fullSizes.get(read.tool) ?? []) : []
  return sizes.length > 0 ? { read, sizes } : undefined
}

function tryLoop(
  list: List,
  columns: Column[],
  outer: Scope,
  sources: (Call | undefined)[],
  context: Context,
): Loop | undefined {
  const scope = enterLoop(outer, list)
  const lead = pair(list, columns[0] ?? []) ?? []
  const items = scope.rows.map(({ item }) => item)
  addValue(scope, referenceTerm('item', [], items, COST.item), [], 1)
  const reads: Read[] = []
  const pending = scope.rows.map(({ lesson }) => readsOf(lesson.calls).filter((call) => !sources.includes(call)))
  const loop: Loop = { id: claimName('each', context.ids), list: { ...list, guards: [] }, reads, writes: [] }
  for (const [phase, column] of columns.entries()) {
    // A later write that does not name its item goes with the first write of the same turn of the loop.
    const inStep = lead.map(
      (call, at) =>
        call && column[scope.rows[at]?.index ?? 0]?.[columns[0]?.[scope.rows[at]?.index ?? 0]?.indexOf(call) ?? 0],
    )
    const calls = phase === 0 ? lead : inStep
    const isDue = (read: Call, at: number): boolean => {
      const all = scope.rows[at]?.lesson.calls ?? []
      return calls[at] !== undefined && all.indexOf(read) < all.indexOf(calls[at])
    }
    addReads(scope, reads, pending, { phase, isDue }, context)
    const write = learnWrite(calls, scope, context)
    if (typeof write === 'string') return undefined
    loop.writes.push(write)
  }
  const terms = [...reads, ...loop.writes].flatMap((action) => action.terms)
  if (!terms.some(usesItem)) return undefined
  const [key, otherKey] = namesUnder(
    'item',
    terms.flatMap(({ references }) => references),
  )
  if (!key || otherKey || /id$/i.test(key) || hasRepeats(list, key)) return { ...loop, key }
  const once = {
    holds: `size(distinct(${list.cel}.map(x, ${member('x', key)}))) == size(${list.cel})`,
    otherwise: 'Two items would get the same write.',
  }
  return { ...loop, key, list: guarded(loop.list, once) }
}

/** Whether two items of one row's list had the same value in this field. */
const hasRepeats = (list: List, key: string): boolean =>
  list.values.some((_, at) =>
    fieldsOf(itemsIn(list, at) ?? []).some(({ name, seen }) => name === key && distinct(seen).length < seen.length),
  )

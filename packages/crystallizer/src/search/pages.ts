import { isDeepStrictEqual } from 'node:util'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { saysNothingFound } from '@crystra/workflow/language/expression/lists'
import { defined } from '../evidence/leaves.ts'
import { type Call, type Lesson, shapeOf } from '../evidence/lessons/lesson.ts'

/** A tool that takes the next page's cursor or number as an argument. */
export interface Paging {
  argument: string
  /** The result's field that holds the items, unless the result is the list. */
  field: string | undefined
  /** The result's field with the cursor, or the second page's number and the step from page to page. */
  next: { cursor: string } | { second: number; step: number }
  /** The result's field that is true while there is more. */
  more: string | undefined
  size: number
  /** An empty result was given in words. */
  mayBeWords?: boolean
}

/** What the lessons show of how each tool cuts long results. */
export interface Pages {
  paging: Map<string, Paging>
  /** Tools that the agent read again after its writes, with the smallest result after which it did. */
  drains: Map<string, number>
  /** For each tool, the sizes at which a result may be only the first page. */
  fullSizes: Map<string, number[]>
}

const ROUND_SIZES = [5, 10, 20, 25, 30, 50, 100, 200, 500, 1000]
const GIVES_ALL = new Set(['bash', 'read', 'glob', 'grep'])

const listField = (result: Json | undefined): string | undefined =>
  isObject(result) ? Object.keys(result).find((key) => Array.isArray(result[key])) : undefined

function itemsOf(result: Json | undefined): Json[] | undefined {
  const list = isObject(result) ? result[listField(result) ?? ''] : result
  return Array.isArray(list) ? list : saysNothingFound(list) ? [] : undefined
}

const without = (args: JsonObject, key: string): JsonObject =>
  Object.fromEntries(Object.entries(args).filter(([name]) => name !== key))

function pagingOf(first: Call, second: Call): Paging | undefined {
  const changed = Object.keys(second.args).filter((key) => !isDeepStrictEqual(first.args[key], second.args[key]))
  const [argument] = changed
  const size = itemsOf(first.result)?.length
  if (first.tool !== second.tool || GIVES_ALL.has(first.tool) || !size || !argument || changed.length > 1)
    return undefined
  const envelope = Object.entries(isObject(first.result) ? first.result : {})
  const value = second.args[argument]
  const common = {
    argument,
    field: listField(first.result),
    more: envelope.find(([, item]) => item === true)?.[0],
    size,
  }
  const cursor = envelope.find(([key, item]) => item === value && (typeof value === 'string' || /next/i.test(key)))?.[0]
  if (cursor) return { ...common, next: { cursor } }
  if (typeof value !== 'number' || !/page|offset|skip|start/i.test(argument)) return undefined
  return { ...common, next: { second: value, step: /page/i.test(argument) ? 1 : size } }
}

/** One call for all the pages of a query, with the list of their items as its result. */
function joinPages(calls: Call[], paging: Map<string, Paging>): Call[] {
  const joined: Call[] = []
  for (const call of calls) {
    const { argument } = paging.get(call.tool) ?? {}
    const items = itemsOf(call.result)
    const query = (other: Call): JsonObject => without(other.args, argument ?? '')
    const first =
      argument && joined.findLast((other) => other.tool === call.tool && isDeepStrictEqual(query(other), query(call)))
    if (!argument) joined.push(call)
    else if (!first || first.args[argument] === call.args[argument]) joined.push({ ...call, result: items })
    else first.result = items && Array.isArray(first.result) ? [...first.result, ...items] : undefined
  }
  return joined
}

/** The later reads of the same query, while each follows writes and shows only new items. */
function rereadsOf(call: Call, calls: Call[]): Call[] {
  const rereads: Call[] = []
  let seen = itemsOf(call.result) ?? []
  let hasWritten = false
  for (const later of call.isWrite || GIVES_ALL.has(call.tool) ? [] : calls.slice(calls.indexOf(call) + 1)) {
    hasWritten ||= later.isWrite
    if (!hasWritten || later.tool !== call.tool || !isDeepStrictEqual(later.args, call.args)) continue
    const items = itemsOf(later.result)
    const idOf = (item: Json): Json | undefined => (isObject(item) ? Object.values(item)[0] : item)
    if (!items || seen.length === 0 || items.some((item) => seen.some((old) => idOf(old) === idOf(item)))) break
    rereads.push(later)
    seen = items
    hasWritten = false
  }
  return rereads
}

function joinRereads(calls: Call[], drains: Map<string, number>): Call[] {
  const absorbed = new Set<Call>()
  return calls.flatMap((call) => {
    if (absorbed.has(call)) return []
    const rereads = rereadsOf(call, calls)
    const pages = [call, ...rereads].map(({ result }) => itemsOf(result) ?? [])
    for (const reread of rereads) absorbed.add(reread)
    // An empty second page may be only the agent checking its work.
    if (!pages[1]?.length) return call
    drains.set(
      call.tool,
      Math.min(drains.get(call.tool) ?? Infinity, ...pages.slice(0, -1).map(({ length }) => length)),
    )
    const field = listField(call.result)
    return {
      ...call,
      result: field && isObject(call.result) ? { ...call.result, [field]: pages.flat() } : pages.flat(),
    }
  })
}

function fullSizesOf(calls: Call[]): number[] {
  const sizes = calls.map(({ result }) => itemsOf(result)?.length ?? 0)
  const most = Math.max(...sizes)
  const limits = calls.flatMap(({ args }) =>
    Object.entries(args).filter(([key]) => /limit|max_?results|page_?size|per_?page/i.test(key)),
  )
  const isCapped = most >= 3 && sizes.filter((size) => size === most).length >= 3 && sizes.some((size) => size < most)
  if (ROUND_SIZES.includes(most) && sizes.filter((size) => size === most).length > 1) return [most]
  const named = limits.map(([, limit]) => Number(limit))
  return [...new Set([...named, ...(isCapped ? [most] : []), ...(named.length > 0 ? [] : ROUND_SIZES)])].filter(
    (size) => size >= most,
  )
}

export function readPages(lessons: Lesson[]): { lessons: Lesson[]; pages: Pages } {
  const pages: Pages = { paging: new Map(), drains: new Map(), fullSizes: new Map() }
  const readsOf = ({ calls }: Lesson): Call[] => calls.filter(({ isWrite }) => !isWrite)
  for (const [tool, calls] of Map.groupBy(lessons.flatMap(readsOf), (call) => call.tool)) {
    const pairs = lessons.flatMap((lesson) => {
      const own = readsOf(lesson).filter((call) => call.tool === tool)
      return own.map((call, index) => own[index + 1] && pagingOf(call, own[index + 1] ?? call))
    })
    const [paging] = defined(pairs)
    if (paging)
      pages.paging.set(tool, { ...paging, mayBeWords: calls.some(({ result }) => typeof result === 'string') })
    else if (!GIVES_ALL.has(tool)) pages.fullSizes.set(tool, fullSizesOf(calls))
  }
  const joined = lessons.map((lesson) => {
    const calls = joinRereads(joinPages(lesson.calls, pages.paging), pages.drains)
    return { ...lesson, calls: calls.map((call) => ({ ...call, shape: shapeOf(call.tool, call.args) })) }
  })
  return { lessons: joined, pages }
}

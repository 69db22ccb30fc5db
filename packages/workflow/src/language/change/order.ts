import type { Position } from './edit.ts'

/** What ends a name, so that "api: 1" comes before "api-docs: 2". */
const NAME_END = /[\s:=,;|'"`]/g

/** The orders that people keep lists in, as the text by which each compares. The first that fits best is used. */
const ORDERS: ((text: string) => string)[] = [
  (text) =>
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(NAME_END, ' ')
      .replace(/\d+/g, (digits) => digits.padStart(20, '0')),
  (text) => text.toLowerCase().replace(NAME_END, ' '),
  (text) => text.replace(NAME_END, ' '),
  (text) => text,
]

/** So many names tell the order well enough. */
const SAMPLE = 1000

function countDescents(keys: string[]): number {
  return keys.filter((key, index) => key < (keys[index - 1] ?? '')).length
}

/** How many of `names` go before the new one. */
export function indexFor(position: Position | undefined, names: string[], name: string): number {
  if (position !== 'sorted') return position === 'start' ? 0 : names.length
  const descents = ORDERS.map((order) => countDescents(names.slice(0, SAMPLE).map(order)))
  const keyOf = ORDERS[descents.indexOf(Math.min(...descents))] ?? String
  const key = keyOf(name)
  // A list may have a few names out of order, so this takes the place that the fewest names disagree with.
  let [best, agreement, mostAgreement] = [0, 0, 0]
  for (const [index, other] of names.entries()) {
    agreement += keyOf(other) <= key ? 1 : -1
    if (agreement > mostAgreement) [best, mostAgreement] = [index + 1, agreement]
  }
  return best
}

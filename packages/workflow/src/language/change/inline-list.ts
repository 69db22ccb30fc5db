import { ValueError } from '../value-error.ts'
import type { Insert } from './edit.ts'
import { type Lines, quote, type Scope } from './lines.ts'
import { indexFor } from './order.ts'
import { insertAt, type Splice } from './splice.ts'

// These edit a list that stands in one line, such as `features = ["a", "b"]` or `import { a, b } from 'c'`.

interface Item {
  start: number
  end: number
  text: string
}

interface InlineList {
  /** The offset after its opening bracket. */
  start: number
  items: Item[]
}

const TOKENS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()[\]{},]/g
const OPENING = /^[([{]$/

/** The list in the first brackets after the words that named the line, or else in its first brackets. */
function listIn(lines: Lines, { from, inLine = '' }: Scope): InlineList | undefined {
  const [line, base] = [lines.at(from), lines.offsetOf(from)]
  const tokens = [...line.matchAll(TOKENS)]
  const openings = tokens.filter(([token]) => OPENING.test(token))
  const opening = openings.find(({ index }) => index >= line.indexOf(inLine) + inLine.length - 1) ?? openings[0]
  if (!opening) return undefined

  const items: Item[] = []
  let [depth, itemStart] = [0, opening.index + 1]
  for (const { 0: token, index } of tokens.slice(tokens.indexOf(opening))) {
    if (OPENING.test(token)) depth++
    else if (')]}'.includes(token)) depth--
    if (depth > 1 || (depth === 1 && token !== ',')) continue
    const text = line.slice(itemStart, index).trim()
    const start = base + line.indexOf(text, itemStart)
    if (text !== '') items.push({ start, end: start + text.length, text })
    if (depth === 0) return { start: base + opening.index + 1, items }
    itemStart = index + 1
  }
  return undefined
}

export function nothingUnder({ from, inLine = '' }: Scope): ValueError {
  return new ValueError(
    `Nothing is under line ${from + 1}, ${quote(inLine)}: it is no heading, and opens no block of lines. Use "after" or "among", or "replace" within the line.`,
  )
}

const asItem = (text: string): string => text.trim().replace(/,$/, '')
const isItem = (text: string) => (item: Item) => item.text.replaceAll("'", '"') === asItem(text).replaceAll("'", '"')

export function insertItem(lines: Lines, scope: Scope, edit: Insert): Splice[] {
  const list = listIn(lines, scope)
  const text = asItem(edit.insert)
  if (!list || text.includes('\n') || (edit.before ?? edit.after ?? edit.among) !== undefined) throw nothingUnder(scope)
  const { items } = list
  if (edit.unique !== false && items.some(isItem(text))) {
    throw new ValueError(`${quote(text)} is already there${scope.where}, on line ${scope.from + 1}.`)
  }
  const names = items.map((item) => item.text)
  const above = items[indexFor(edit.at, names, text) - 1]
  const [first, second] = items
  const comma = first && second ? lines.text.slice(first.end, second.start) : ', '
  if (above) return [insertAt(above.end, comma + text)]
  return [first ? insertAt(first.start, text + comma) : insertAt(list.start, text)]
}

/** Takes an item out with its comma. Nothing unless exactly one item of the line's list is this text. */
export function removeItem(lines: Lines, scope: Scope, text: string): Splice[] | undefined {
  const items = listIn(lines, scope)?.items ?? []
  const [item, another] = items.filter(isItem(text))
  if (!item || another) return undefined
  const [above, below] = [-1, 1].map((step) => items[items.indexOf(item) + step])
  if (above) return [{ start: above.end, end: item.end, text: '' }]
  const end = below?.start ?? item.end + (lines.text[item.end] === ',' ? 1 : 0)
  return [{ start: item.start, end, text: '' }]
}

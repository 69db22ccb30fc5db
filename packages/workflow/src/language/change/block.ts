import { isObject, type Json } from '@crystra/host-kit/json'
import { isBlank } from './lines.ts'
import { endOfLine, insertAt, type Splice, startOfLine } from './splice.ts'
import type { Data, Entry, NewEntry, Tree } from './tree.ts'
import { writeBlock } from './yaml-tree.ts'

// These edit a YAML collection that is laid out by indentation.

const columnOf = (text: string, offset: number): number => offset - startOfLine(text, offset)
const startsLine = (text: string, offset: number): boolean => isBlank(text.slice(startOfLine(text, offset), offset))

/** The end of an entry's last line. The comments that are indented under it count as its lines. */
function endOfEntry(text: string, { start, tree }: Entry): number {
  const comments = new RegExp(String.raw`(?:(?:\n *)*\n {${columnOf(text, start) + 1},}#.*)*`, 'y')
  comments.lastIndex = endOfLine(text, tree.end)
  comments.test(text)
  return comments.lastIndex
}

const hasBlankBelow = (text: string, entry: Entry): boolean => text[endOfEntry(text, entry) + 1] === '\n'

/** Whether a blank line parts each entry from the next. */
const isSpaced = (text: string, entries: Entry[]): boolean =>
  entries.length > 1 && entries.slice(0, -1).every((entry) => hasBlankBelow(text, entry))

function needsLines(value: Json): boolean {
  if (typeof value === 'string') return value.includes('\n')
  return (Array.isArray(value) || isObject(value)) && Object.keys(value).length > 0
}

/** What follows the colon or the dash of an entry in this column. */
function writeValue(
  data: Data,
  { key, value }: NewEntry,
  column: number,
  like: Tree | undefined,
  blockQuote = true,
): string {
  if (!needsLines(value) || (like?.isBracketed && like.entries().length > 0)) return ` ${data.bare(value, like)}`
  const block = writeBlock(key === undefined ? [value] : { k: value }, data.text, blockQuote)
  return block.replace(/^(?:-|k:)/, '').replace(/\n(?=.)/g, `\n${' '.repeat(column)}`)
}

export function setBlock(data: Data, entry: Entry, value: Json): Splice[] {
  const { text } = data
  const { key, start, keyEnd, tree } = entry
  // Text after "|" would take in the comments that are indented below it.
  const blockQuote = endOfEntry(text, entry) === endOfLine(text, tree.end)
  const written = writeValue(data, { key, value }, columnOf(text, start), tree, blockQuote)
  const afterMark = text.indexOf(key === undefined ? '-' : ':', keyEnd) + 1
  const isOnOneLine = !(text.slice(afterMark, tree.end) + written).includes('\n')
  if (isOnOneLine && tree.start < tree.end) return [{ start: tree.start, end: tree.end, text: written.slice(1) }]

  // An anchor stays, since aliases need it, and so does the comment on the entry's first line.
  const anchor = /^ +&\S+/.exec(text.slice(afterMark, tree.start))?.[0] ?? ''
  const firstEnd = endOfLine(text, afterMark)
  const comment = / +#.*/.exec(text.slice(tree.start > firstEnd ? afterMark : tree.end, firstEnd))?.[0] ?? ''
  const isCompact = anchor !== '' && key === undefined && needsLines(value) && typeof value === 'object'
  const lines = isCompact ? `\n${' '.repeat(columnOf(text, start) + 1)}${written}` : written
  return [{ start: afterMark, end: endOfLine(text, tree.end), text: anchor + lines.replace(/$/m, () => comment) }]
}

export function insertBlock(data: Data, parent: Tree, index: number, added: NewEntry): Splice[] {
  const { text } = data
  const entries = parent.entries()
  const above = entries[index - 1]
  const { start, tree } = above ?? entries[0] ?? { start: parent.start, tree: undefined }
  const column = columnOf(text, start)
  const indent = ' '.repeat(column)
  const head = added.key === undefined ? '-' : `${data.bare(added.key)}:`
  const entry = head + writeValue(data, added, column, added.key === undefined ? tree : undefined)
  const gap = `${isSpaced(text, entries) ? '\n' : ''}\n${indent}`
  if (above) return [insertAt(endOfEntry(text, above), gap + entry)]
  // A comment right above the first entry stays with it, unless it is at the top of the document.
  let top = start
  while (column > 0 && startsLine(text, top)) {
    const previous = startOfLine(text, startOfLine(text, top) - 1)
    if (!text.startsWith(`${indent}#`, previous) || previous + column === top) break
    top = previous + column
  }
  return [insertAt(top, entry + gap)]
}

/** `holder` is the entry whose value `parent` is. */
export function deleteBlock(data: Data, parent: Tree, entry: Entry, holder: Entry | undefined): Splice[] {
  const { text } = data
  const entries = parent.entries()
  const end = endOfEntry(text, entry)
  if (entries.length === 1) {
    // With nothing left under it, the key above would hold null.
    const empty = parent.kind === 'list' ? [] : {}
    return holder ? setBlock(data, holder, empty) : [{ start: entry.start, end, text: data.bare(empty) }]
  }
  if (startsLine(text, entry.start)) {
    const start = startOfLine(text, entry.start)
    if (!isSpaced(text, entries)) return [{ start, end: end + 1, text: '' }]
    // One of the blank lines around it goes too.
    if (entry.start !== entries.at(-1)?.start) return [{ start, end: end + 2, text: '' }]
    return [{ start: text[start - 2] === '\n' ? start - 1 : start, end: end + 1, text: '' }]
  }
  // It shares its line with a dash, which passes to the next entry.
  return [{ start: entry.start, end: entries[1]?.start ?? end, text: '' }]
}

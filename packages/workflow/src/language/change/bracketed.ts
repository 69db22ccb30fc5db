import type { Json } from '@crystra/host-kit/json'
import { indentOf, isBlank } from './lines.ts'
import { endOfLine, insertAt, type Splice, startOfLine } from './splice.ts'
import type { Data, Entry, NewEntry, Tree } from './tree.ts'

// These edit a collection in brackets: any of JSON's, or one in YAML's flow style.

const COMMENT = String.raw`\/\/.*|#.*|\/\*[^]*?\*\/`

const leadOf = (text: string, offset: number): string => text.slice(startOfLine(text, offset), offset)
const startsLine = (text: string, { start }: Entry): boolean => isBlank(leadOf(text, start))

/** The offset of the comma that follows an entry, if one does. */
function commaAfter(text: string, { tree }: Entry): number | undefined {
  const filler = new RegExp(String.raw`(?:\s|${COMMENT})*`, 'y')
  filler.lastIndex = tree.end
  filler.test(text)
  return text[filler.lastIndex] === ',' ? filler.lastIndex : undefined
}

/** The end of the line, if only a comment lies between it and the offset. */
function endOfFreeLine(text: string, offset: number): number | undefined {
  const end = endOfLine(text, offset)
  return /^\s*(?:\/\*(?:(?!\*\/).)*\*\/\s*)*(?:\/\/.*|#.*)?$/.test(text.slice(offset, end)) ? end : undefined
}

function write(data: Data, value: Json, like: Tree | undefined, indent: string | undefined): string {
  return indent === undefined ? data.inline(value, like) : data.spread(value, like).replaceAll('\n', `\n${indent}`)
}

export function setBracketed(data: Data, entry: Entry, value: Json): Splice[] {
  const { tree } = entry
  const indent = startsLine(data.text, entry) ? leadOf(data.text, entry.start) : undefined
  const space = tree.start === tree.end ? ' ' : ''
  return [{ start: tree.start, end: tree.end, text: space + write(data, value, tree, indent) }]
}

function fillEmpty(data: Data, { start, end }: Tree, { key, value }: NewEntry): Splice[] {
  const { text } = data
  const indent = indentOf(leadOf(text, start))
  const isAlone = endOfFreeLine(text, end + (text[end] === ',' ? 1 : 0)) !== undefined
  const filled = write(data, key === undefined ? [value] : { [key]: value }, undefined, isAlone ? indent : undefined)
  const inside = text.slice(start + 1, end - 1)
  if (isBlank(inside)) return [{ start, end, text: filled }]
  // Only comments are inside, and they stay above the new entry.
  const lineBreak = filled[1] === '\n' ? '' : `\n${indent}  `
  return [{ start: start + 1 + inside.trimEnd().length, end, text: lineBreak + filled.slice(1) }]
}

export function insertBracketed(data: Data, parent: Tree, index: number, added: NewEntry): Splice[] {
  const { text } = data
  const entries = parent.entries()
  const [above, first] = [entries[index - 1], entries[0]]
  const model = above ?? first
  if (!model || !first) return fillEmpty(data, parent, added)

  const indent = startsLine(text, model) ? leadOf(text, model.start) : undefined
  const between = text.slice(model.keyEnd, model.tree.start)
  const colon = /^ ?: ?$/.test(between) ? between : ': '
  const key = added.key === undefined ? '' : data.inline(added.key) + colon
  const entry = key + write(data, added.value, model.tree, indent)
  const isTight = entries[1] ? text[entries[1].start - 1] === ',' : colon === ':'
  const gap = indent === undefined ? (isTight ? '' : ' ') : `\n${indent}`

  if (!above) {
    const lineEnd = indent === undefined ? undefined : endOfFreeLine(text, parent.start + 1)
    return [lineEnd === undefined ? insertAt(first.start, `${entry},${gap}`) : insertAt(lineEnd, `${gap}${entry},`)]
  }
  // A comment at the end of the line above stays on that line.
  const comma = commaAfter(text, above)
  const lineEnd =
    indent === undefined ? undefined : endOfFreeLine(text, comma === undefined ? above.tree.end : comma + 1)
  if (lineEnd === undefined) return [insertAt(above.tree.end, `,${gap}${entry}`)]
  return comma === undefined
    ? [insertAt(above.tree.end, ','), insertAt(lineEnd, gap + entry)]
    : [insertAt(lineEnd, `${gap}${entry},`)]
}

export function deleteBracketed({ text }: Data, parent: Tree, entry: Entry): Splice[] {
  const entries = parent.entries()
  const above = entries.findLast(({ start }) => start < entry.start)
  const comma = commaAfter(text, entry)
  const end = comma === undefined ? entry.tree.end : comma + 1
  const cut = (from: number, to: number): Splice => ({ start: from, end: to, text: '' })
  const isOnly = entries.length === 1
  if (isOnly && isBlank(text.slice(parent.start + 1, entry.start) + text.slice(end, parent.end - 1))) {
    return [cut(parent.start + 1, parent.end - 1)]
  }
  // The entry above becomes the last, and so loses its comma if this one had none.
  const spare = above && comma === undefined ? commaAfter(text, above) : undefined
  const spareComma = spare === undefined ? [] : [cut(spare, spare + 1)]
  const lineEnd = endOfFreeLine(text, end)
  if (startsLine(text, entry) && lineEnd !== undefined)
    return [...spareComma, cut(startOfLine(text, entry.start), lineEnd + 1)]
  if (above && !startsLine(text, entry)) return [cut(commaAfter(text, above) ?? entry.start, entry.tree.end)]
  return [...spareComma, cut(entry.start, end + indentOf(text.slice(end, endOfLine(text, end))).length)]
}

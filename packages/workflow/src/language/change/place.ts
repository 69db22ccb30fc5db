import { ValueError } from '../value-error.ts'
import type { Insert } from './edit.ts'
import { findLines, indentOf, isBlank, isCloser, isContinued, isFilled, isListItem } from './lines.ts'
import { type Lines, quote, type Range, type Scope, showLines } from './lines.ts'
import { indexFor } from './order.ts'
import { endOfEntry, opensBracket } from './scope.ts'

/** Where new lines go: above the line `index`. */
export interface Place {
  index: number
  indent: string
  /** Whether a blank line must set them off from the text above and below. */
  standsApart?: boolean
}

const isRow = (line: string): boolean => line.trimStart().startsWith('|')
const isHeading = (lines: Lines, text: string): boolean => lines.isProse && /^#+ /.test(text)
const isTableRule = (line: string): boolean => /^\s*\|[\s:|]*-[\s:|-]*$/.test(line)

/** The outermost entries of the range whose first lines pass the test. */
function entriesOf(lines: Lines, range: Range, test: (line: string, index: number) => boolean): Range[] {
  const entries: Range[] = []
  for (let from = lines.find(range, test); from < range.to;) {
    const to = endOfEntry(lines, from, range.to)
    entries.push({ from, to })
    from = lines.find({ from: to, to: range.to }, test)
  }
  return entries
}

/** In a document, an item joins the list that is there and a row the table, whatever text follows them. */
function listOrTable(lines: Lines, scope: Scope, { insert, at = 'end' }: Insert): Range[] {
  const isAlike = [isListItem, isRow].find((test) => test(insert))
  const entries = isAlike ? entriesOf(lines, scope, isAlike) : []
  const firsts = entries.filter(({ from }, index) => {
    const above = entries[index - 1]
    return !above || (isAlike === isRow ? above.to : lines.find({ from: above.to, to: from }, isFilled)) < from
  })
  if (firsts.length <= 1) return entries
  const endsFile = lines.find({ from: entries.at(-1)?.to ?? 0, to: scope.to }, isFilled) === scope.to
  if (scope.where === '' && at === 'end' && endsFile) return entries
  throw new ValueError(
    `There are ${firsts.length} ${isAlike === isRow ? 'tables' : 'lists'}${scope.where} (${showLines(firsts.map(({ from }) => from))}). Choose one with "under".`,
  )
}

/** The entries that the new one joins. None when it only goes at the start or the end of the scope. */
function neighboursOf(lines: Lines, scope: Scope, edit: Insert): Range[] {
  const { among } = edit
  if (among !== undefined) {
    const entries = entriesOf(lines, scope, (line) => isFilled(line) && line.trimStart().startsWith(among.trimStart()))
    if (entries.length === 0) throw new ValueError(`No line${scope.where} starts with ${quote(among)}.`)
    return entries
  }
  if (lines.isProse) return listOrTable(lines, scope, edit)
  if (edit.at !== 'sorted') return []
  const hasHeader = /\.[ct]sv$/i.test(lines.path)
  return entriesOf(
    lines,
    scope,
    (line, index) => isFilled(line) && !lines.isComment(line) && !(hasHeader && index === 0),
  )
}

/** A comment right above an entry stays with it. One that opens the file is about the whole file. */
function aboveComments(lines: Lines, index: number, scope: Range): number {
  let top = index
  while (top > scope.from && lines.isComment(lines.at(top - 1))) top--
  return top === 0 ? index : top
}

function amongEntries(lines: Lines, scope: Scope, all: Range[], { insert, at }: Insert): Place {
  const entries = all.filter(({ from, to }) => !isTableRule(lines.at(from)) && !isTableRule(lines.at(to)))
  const names = entries.map(({ from }) => lines.at(from).trim())
  const position = indexFor(at, names, insert.trim())
  const above = entries[position - 1]
  const { from, to } = above ?? entries[0] ?? all.at(-1) ?? scope
  const index = above || entries.length === 0 ? to : aboveComments(lines, from, scope)
  return { index, indent: indentOf(lines.at(from)) }
}

/** The indentation of the first line in an empty block. */
function indentInside(lines: Lines, opening: string): string {
  if (!opensBracket(opening) && !/[:>]\s*$/.test(opening)) return indentOf(opening)
  const sample = lines.all.find((line) => /^[ \t]+[^\s*]/.test(line))
  const unit = sample === undefined ? (/\.go$|makefile$/i.test(lines.path) ? '\t' : '  ') : indentOf(sample)
  return indentOf(opening) + unit
}

function atEdge(lines: Lines, scope: Scope, { at, insert }: Insert): Place {
  if (scope.where === '')
    return { index: at === 'start' ? (lines.text.startsWith('#!') ? 1 : 0) : scope.to, indent: '' }
  const first = lines.find(scope, isFilled)
  let end = scope.to
  while (end > scope.from && isBlank(lines.at(end - 1))) end--
  const standsApart = lines.isProse && (first === scope.to || isListItem(insert) || isHeading(lines, insert))
  if (first === scope.to) {
    return { index: end, indent: lines.isProse ? '' : indentInside(lines, lines.at(scope.from - 1)), standsApart }
  }
  const model = lines.find(scope, (line) => isFilled(line) && !lines.isComment(line))
  const indent = indentOf(lines.at(model < scope.to ? model : first))
  return { index: at === 'start' ? first : end, indent, standsApart }
}

function before(lines: Lines, scope: Scope, name: string, insert: string): Place {
  const [index] = findLines(lines, scope, name)
  const line = lines.at(index)
  if (!isCloser(line)) return { index, indent: indentOf(line), standsApart: isHeading(lines, insert) }
  const depth = indentOf(line).length
  const opening = lines.all.slice(0, index).findLastIndex((above) => isFilled(above) && indentOf(above).length <= depth)
  const first = lines.find({ from: opening + 1, to: index }, isFilled)
  return { index, indent: first < index ? indentOf(lines.at(first)) : indentInside(lines, lines.at(opening)) }
}

function after(lines: Lines, scope: Scope, name: string, insert: string): Place {
  const [index] = findLines(lines, scope, name)
  const line = lines.at(index)
  if (isHeading(lines, line) || isHeading(lines, insert)) {
    const below = lines.find({ from: index + 1, to: scope.to }, isFilled)
    const joinsList = isListItem(insert) && isListItem(lines.at(below))
    return joinsList ? { index: below, indent: '' } : { index: index + 1, indent: '', standsApart: true }
  }
  // The lines of one list item, or of one command that is continued, stay together.
  if ((isListItem(line) && isListItem(insert)) || (isContinued(line) && !isContinued(insert.trimEnd()))) {
    return { index: endOfEntry(lines, index, scope.to), indent: indentOf(line) }
  }
  const next = lines.at(lines.find({ from: index + 1, to: scope.to }, isFilled))
  const deeper = indentOf(next).length > indentOf(line).length ? next : line
  return {
    index: index + 1,
    indent: isCloser(next) && opensBracket(line) ? indentInside(lines, line) : indentOf(deeper),
  }
}

export function placeOf(lines: Lines, scope: Scope, edit: Insert): Place {
  if (edit.before !== undefined) return before(lines, scope, edit.before, edit.insert)
  if (edit.after !== undefined) return after(lines, scope, edit.after, edit.insert)
  const neighbours = neighboursOf(lines, scope, edit)
  if (neighbours.length > 0) return amongEntries(lines, scope, neighbours, edit)
  if (lines.isProse && edit.at === 'sorted' && !isListItem(edit.insert) && !isRow(edit.insert)) {
    throw new ValueError('It is no list item or table row, so say with "among" how the lines start that it sorts with.')
  }
  return atEdge(lines, scope, edit)
}

import { ValueError } from '../value-error.ts'
import type { LineEdit, Replace } from './edit.ts'
import { nothingUnder, removeItem } from './inline-list.ts'
import { asWords, findLines, indented, indentOf, isBlank, isContinued, type Lines, LINES_SHOWN } from './lines.ts'
import { literally, quote, type Range, showLines } from './lines.ts'
import { endOfEntry, scopeOf } from './scope.ts'
import type { Splice } from './splice.ts'

/** A `replace` or a `remove`. */
export function replaceText(lines: Lines, edit: Replace): Splice[] {
  const old = 'replace' in edit ? edit.replace : edit.remove
  if (old === '') throw new ValueError('The text to look for is empty.')
  const scope = scopeOf(lines, edit.under)
  const withoutItem = 'remove' in edit && scope.inLine !== undefined && removeItem(lines, scope, old)
  if (withoutItem) return withoutItem
  const { from, to, where } = scope
  const base = lines.offsetOf(from)
  const part = lines.text.slice(base, lines.offsetOf(to))
  const pattern = new RegExp(edit.word ? asWords(old) : literally(old), 'gv')
  const starts = Array.from(part.matchAll(pattern), ({ index }) => base + index)

  if (starts.length === 0) {
    const hint = edit.word && part.includes(old) ? ', except inside longer words' : ''
    throw new ValueError(`${quote(old)} is not there${where}${hint}.`)
  }
  if (starts.length > 1 && !edit.all) {
    const shown = starts.slice(0, LINES_SHOWN).map((start) => lines.indexAt(start))
    throw new ValueError(
      `${quote(old)} is there ${starts.length} times${where} (${showLines(shown, starts.length)}). Give more of the text, narrow the search with "under", or add "all: true".`,
    )
  }
  return starts.map((start) => {
    const end = start + old.length
    return 'replace' in edit ? { start, end, text: edit.with } : removal(lines.text, start, end)
  })
}

/** The first offset that holds no space or tab, going one way from `offset`. */
function pastSpaces(text: string, offset: number, direction: 1 | -1): number {
  let index = offset
  while (text[index] === ' ' || text[index] === '\t') index += direction
  return index
}

/** A line that would be left blank goes too. */
function removal(text: string, start: number, end: number): Splice {
  const takesLineEnd = text[end - 1] === '\n'
  if (text[start] === '\n' || isBlank(text.slice(start, end))) return { start, end, text: '' }
  const [before, after] = [pastSpaces(text, start - 1, -1), takesLineEnd ? end - 1 : pastSpaces(text, end, 1)]
  const fillsLine = (before < 0 || text[before] === '\n') && text[after] === '\n'
  return fillsLine ? { start: before + 1, end: after + 1, text: '' } : { start, end, text: '' }
}

/** A `replaceLine` or a `removeLine`. */
export function replaceLines(lines: Lines, edit: LineEdit): Splice[] {
  const name = 'replaceLine' in edit ? edit.replaceLine : edit.removeLine
  const scope = scopeOf(lines, edit.under)
  if (scope.inLine !== undefined) throw nothingUnder(scope)
  const found = findLines(lines, scope, name, { isAll: edit.all, skipsComments: true })
  if ('removeLine' in edit) return removeLines(lines, found)
  return found.map((index) => ({
    start: lines.offsetOf(index),
    end: lines.offsetOf(index + 1),
    text: `${indented(edit.with, indentOf(lines.at(index))).join('\n')}\n`,
  }))
}

/** A line takes its block with it, which would make no sense alone. */
function removeLines(lines: Lines, indexes: number[]): Splice[] {
  const ranges: Range[] = []
  for (const from of indexes) {
    const last = ranges.at(-1)
    if (last && from < last.to) continue
    const to = lines.isComment(lines.at(from)) ? from + 1 : endOfEntry(lines, from, lines.all.length)
    if (last?.to === from) last.to = to
    else ranges.push({ from, to })
  }
  return ranges.map(({ from, to }) => {
    const above = lines.at(from - 1)
    const end = lines.offsetOf(to)
    if (!isContinued(above) || isContinued(lines.at(to - 1))) return { start: lines.offsetOf(from), end, text: '' }
    // The line above now ends its command, and must not run on into the next.
    return { start: lines.offsetOf(from - 1) + above.slice(0, -1).trimEnd().length, end, text: '\n' }
  })
}

import { ValueError } from '../value-error.ts'
import type { LineEdit, Replace } from './edit.ts'
import { asWords, findLines, indented, indentOf, isBlank, type Lines, LINES_SHOWN } from './lines.ts'
import { literally, quote, showLines } from './lines.ts'
import { scopeOf } from './scope.ts'
import type { Splice } from './splice.ts'

/** A `replace` or a `remove`. */
export function replaceText(lines: Lines, edit: Replace): Splice[] {
  const old = 'replace' in edit ? edit.replace : edit.remove
  if (old === '') throw new ValueError('The text to look for is empty.')
  const { from, to, where } = scopeOf(lines, edit.under)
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
  return findLines(lines, scopeOf(lines, edit.under), name, edit.all).map((index) => ({
    start: lines.offsetOf(index),
    end: lines.offsetOf(index + 1),
    text: 'replaceLine' in edit ? `${indented(edit.with, indentOf(lines.at(index))).join('\n')}\n` : '',
  }))
}

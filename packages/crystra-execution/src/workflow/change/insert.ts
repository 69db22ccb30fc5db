import { ValueError } from '../value-error.ts'
import type { Insert } from './edit.ts'
import { indented, indentOf, isCloser, isContinued, isFilled, type Lines, linesHolding } from './lines.ts'
import { quote, type Range, type Scope } from './lines.ts'
import { type Place, placeOf } from './place.ts'
import { opensBracket, scopeOf } from './scope.ts'
import { insertAt, type Splice } from './splice.ts'

/** The name that a line such as `PORT=80`, `serde = "1"` or `"a.b": 2` gives a value to. */
const keyOf = (line: string): string | undefined =>
  /^\s*(?:(?:export|const|ENV|ARG) +)*(["']?)([\p{L}_@][\p{L}\p{N}_./@-]*)\1\s*(?:=|:(?:\s|$))/u.exec(line)?.[2]

/** A line less the comment at its end. */
const codeOf = (line: string): string => line.replace(/\s(?:\/\/|#)[^"'`]*$/, '').trimEnd()
const isCode = (lines: Lines, line: string): boolean => isFilled(line) && !lines.isComment(line)
const essenceOf = (line: string): string => line.replace(/[,\\]\s*$/, '').trim()

/** An `insert`. */
export function insertLines(lines: Lines, edit: Insert): Splice[] {
  if (edit.insert === '') throw new ValueError('The text to insert is empty.')
  const scope = scopeOf(lines, edit.under)
  const place = placeOf(lines, scope, edit)
  const added = indented(edit.insert, place.indent)
  const block = blockAround(lines, scope, { ...place, indent: indentOf(added.find(isFilled) ?? '') })
  refuseRepeat(lines, scope, block, added, edit.unique)
  if (place.standsApart) {
    if (isFilled(lines.at(place.index - 1)) && isFilled(added[0] ?? '')) added.unshift('')
    if (isFilled(lines.at(place.index)) && isFilled(added.at(-1) ?? '')) added.push('')
  }
  const separator = separatorOf(lines, block, place, added)
  return separator === undefined ? [addition(lines, place, added)] : separated(lines, block, place, added, separator)
}

const addition = (lines: Lines, { index }: Place, added: string[]): Splice =>
  insertAt(lines.offsetOf(index), `${added.join('\n')}\n`)

/** The lines of the scope that are in the same block as the place. The same line in another block is no repeat. */
function blockAround(lines: Lines, scope: Range, { index, indent }: Place): Range {
  const isOutside = (line: string): boolean =>
    isFilled(line) && !lines.isComment(line) && indentOf(line).length < indent.length
  let from = index
  while (from > scope.from && !isOutside(lines.at(from - 1))) from--
  return { from, to: lines.find({ from: index, to: scope.to }, isOutside) }
}

function refuseRepeat(lines: Lines, scope: Scope, block: Range, added: string[], unique: Insert['unique']): void {
  const filled = added.filter(isFilled)
  const [first] = filled
  if (unique === false || first === undefined) return
  const refuse = (what: string, index: number | undefined): void => {
    if (index === undefined) return
    throw new ValueError(`${quote(what)} is already there${scope.where}, on line ${index + 1}.`)
  }
  const wanted = filled.map(essenceOf)
  const present = lines.filter(block, isFilled)
  const same = present.find((_, start) =>
    wanted.every((line, offset) => essenceOf(lines.at(present[start + offset] ?? -1)) === line),
  )
  refuse(wanted.join('\n'), same)
  if (unique !== undefined) return refuse(unique, linesHolding(lines, scope, unique)[0])

  const key = lines.isProse ? undefined : keyOf(first)
  if (key === undefined) return
  const hasKey = (line: string): boolean =>
    line.includes(key) && keyOf(line) === key && indentOf(line) === indentOf(first)
  refuse(key, lines.filter(block, hasKey)[0])
}

/** What ends each entry of the block but perhaps the last: a comma in brackets, or a backslash in a command. */
function separatorOf(lines: Lines, block: Range, { indent }: Place, added: string[]): string | undefined {
  const opening = lines.at(block.from - 1)
  if (lines.isProse || !isCode(lines, added.at(-1) ?? '')) return undefined
  if (isContinued(opening)) return ' \\'
  if (!opensBracket(opening) || !isCloser(lines.at(block.to))) return undefined
  const outermost = lines.filter(block, (line) => isCode(lines, line) && indentOf(line) === indent)
  const endings = [...outermost.map((index) => lines.at(index)), ...added.slice(-1)].map((line) => codeOf(line).at(-1))
  return endings.includes(',') && !endings.includes(';') ? ',' : undefined
}

/** The new entry gets the separator or does without, as its place demands. */
function separated(lines: Lines, block: Range, place: Place, added: string[], separator: string): Splice[] {
  const last = lines.filter(block, (line) => isCode(lines, line)).at(-1)
  if (last === undefined) return [addition(lines, place, added)]
  const mark = separator.trim()
  const lastCode = codeOf(lines.at(last))
  const endsList = place.index > last && !lastCode.endsWith(mark)

  const line = added.at(-1) ?? ''
  const code = codeOf(line)
  const bare = code.endsWith(mark) ? code.slice(0, -1).trimEnd() : code
  const entry = addition(lines, place, added.with(-1, bare + (endsList ? '' : separator) + line.slice(code.length)))
  return endsList ? [insertAt(lines.offsetOf(last) + lastCode.length, separator), entry] : [entry]
}

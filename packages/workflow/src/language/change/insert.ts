import { ValueError } from '../value-error.ts'
import type { Insert } from './edit.ts'
import { indented, indentOf, isCloser, isContinued, isFilled, type Lines, linesHolding } from './lines.ts'
import { quote, type Range, type Scope } from './lines.ts'
import { insertItem } from './inline-list.ts'
import { type Place, placeOf } from './place.ts'
import { opensBracket, scopeOf } from './scope.ts'
import { insertAt, type Splice } from './splice.ts'

/** The name in `PORT=80`, `flask>=2`, `"a.b": 2` or `--gap: 1px`. */
const NAMED =
  /^\s*(?:(?:export|const|ENV|ARG) +)*(["']?)(?<key>(?:[\p{L}_@]|--)[\p{L}\p{N}_./@-]*)\1\s*(?:[<>~]?=|:(?:\s|$))/u
/** The path that starts a line of CODEOWNERS or of a list of redirects. */
const PATH_RULE = /^(?<key>\/(?![/*])\S*|\*\.\S+|\S+\/)\s+[@/]/

/** The name that a line gives a value to. */
const keyOf = (line: string): string | undefined => (NAMED.exec(line) ?? PATH_RULE.exec(line))?.groups?.key

/** A line less the comment at its end. */
const codeOf = (line: string): string => line.replace(/\s(?:\/\/|#)[^"'`]*$/, '').trimEnd()
const isCode = (lines: Lines, line: string): boolean => isFilled(line) && !lines.isComment(line)
const essenceOf = (line: string): string => line.replace(/[,;\\]\s*$/, '').trim()

/** The lines of a block that hold a list. */
interface List extends Range {
  endsInSemicolon?: boolean
}

/** An `insert`. */
export function insertLines(lines: Lines, edit: Insert): Splice[] {
  if (edit.insert === '') throw new ValueError('The text to insert is empty.')
  const scope = listPartOf(lines, scopeOf(lines, edit.under), edit.insert)
  const { unique } = edit
  if (typeof unique === 'string') refuseAt(scope, unique, linesHolding(lines, scope, unique)[0])
  if (scope.inLine !== undefined) return insertItem(lines, scope, edit)
  const place = placeOf(lines, scope, edit)
  const added = indented(edit.insert, place.indent)
  const block = blockAround(lines, scope, { ...place, indent: indentOf(added.find(isFilled) ?? '') })
  refuseRepeat(lines, scope, block, added, unique)
  if (place.standsApart) {
    if (isFilled(lines.at(place.index - 1)) && isFilled(added[0] ?? '')) added.unshift('')
    if (isFilled(lines.at(place.index)) && isFilled(added.at(-1) ?? '')) added.push('')
  }
  const list = listPartOf(lines, block, edit.insert)
  const separator = separatorOf(lines, list, place, added)
  return separator === undefined ? [addition(lines, place, added)] : separated(lines, list, place, added, separator)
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

function refuseAt({ where }: Scope, what: string, index: number | undefined): void {
  if (index !== undefined) throw new ValueError(`${quote(what)} is already there${where}, on line ${index + 1}.`)
}

function refuseRepeat(lines: Lines, scope: Scope, block: Range, added: string[], unique: Insert['unique']): void {
  const filled = added.filter(isFilled)
  const [first] = filled
  if (unique === false || first === undefined) return
  const wanted = filled.map(essenceOf)
  const present = lines.filter(block, isFilled)
  const same = present.find((_, start) =>
    wanted.every((line, offset) => essenceOf(lines.at(present[start + offset] ?? -1)) === line),
  )
  refuseAt(scope, wanted.join('\n'), same)

  const key = lines.isProse || unique !== undefined ? undefined : keyOf(first)
  if (key === undefined) return
  const hasKey = (line: string): boolean =>
    line.includes(key) && keyOf(line) === key && indentOf(line) === indentOf(first)
  refuseAt(scope, key, lines.filter(block, hasKey)[0])
}

/** In an enum of Java or Kotlin, a semicolon ends the constants, and other members follow it. */
function listPartOf<Part extends Range>(lines: Lines, block: Part, insert: string): Part & List {
  const opening = lines.at(block.from - 1)
  const isConstant = /^\s*\w+(?:\(.*\))?[,;]?\s*$/s.test(codeOf(insert.trimEnd()))
  if (!isConstant || !/\benum\b/.test(opening) || !opensBracket(opening)) return block
  const last = lines.find(block, (line) => isCode(lines, line) && codeOf(line).endsWith(';'))
  return last < block.to ? { ...block, to: last + 1, endsInSemicolon: true } : block
}

/** What ends each entry of the block but perhaps the last: a comma in brackets, or a backslash in a command. */
function separatorOf(lines: Lines, block: List, { indent }: Place, added: string[]): string | undefined {
  const opening = lines.at(block.from - 1)
  if (lines.isProse || !isCode(lines, added.at(-1) ?? '')) return undefined
  if (block.endsInSemicolon) return ','
  if (isContinued(opening)) return ' \\'
  if (!opensBracket(opening) || !isCloser(lines.at(block.to))) return undefined
  const outermost = lines.filter(block, (line) => isCode(lines, line) && indentOf(line) === indent)
  const endings = [...outermost.map((index) => lines.at(index)), ...added.slice(-1)].map((line) => codeOf(line).at(-1))
  return endings.includes(',') && !endings.includes(';') ? ',' : undefined
}

/** The new entry gets the separator or does without, as its place demands. */
function separated(lines: Lines, block: List, place: Place, added: string[], separator: string): Splice[] {
  const last = lines.filter(block, (line) => isCode(lines, line)).at(-1)
  if (last === undefined) return [addition(lines, place, added)]
  const mark = separator.trim()
  const lastCode = codeOf(lines.at(last))
  const endsList = place.index > last && !lastCode.endsWith(mark)

  const line = added.at(-1) ?? ''
  const code = codeOf(line)
  const closing = block.endsInSemicolon ? ';' : ''
  const bare = code.endsWith(mark) || code.at(-1) === closing ? code.slice(0, -1).trimEnd() : code
  const entry = addition(
    lines,
    place,
    added.with(-1, bare + (endsList ? closing : separator) + line.slice(code.length)),
  )
  const end = lines.offsetOf(last) + lastCode.length
  return endsList ? [{ start: end - closing.length, end, text: separator }, entry] : [entry]
}

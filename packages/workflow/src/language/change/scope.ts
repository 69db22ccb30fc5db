import { findLines, indentOf, isBlank, isCloser, isContinued, isFilled, isListItem } from './lines.ts'
import { type Lines, quote, type Range, type Scope } from './lines.ts'

/** What a line opens, of the lines `below` it. Nothing when it is not this kind of line. */
type Opener = (lines: Lines, index: number, below: Range) => Range | undefined

const FENCE = /^\s*(`{3,}|~{3,})/
const UNDERLINE = /^([=~^-])\1{3,}\s*$/
const SECTION = /^\[\[?[^[\]]+\]\]?\s*(?:[#;].*)?$/
const STAGE = /^FROM\s/

/** The level of each heading, by its line. An underlined one ranks by when its kind of underline was first used. */
function headingLevels(lines: Lines): Map<number, number> {
  const levels = new Map<number, number>()
  const underlines = /\.rst$/i.test(lines.path) ? [] : ['=', '-']
  let fence: string | undefined
  for (const [index, line] of lines.all.entries()) {
    const underline = isFilled(line) ? UNDERLINE.exec(lines.at(index + 1))?.[1] : undefined
    const hashes = /^(#+)\s/.exec(line)?.[1]
    if (fence !== undefined) {
      if (line.trim().startsWith(fence)) fence = undefined
    } else if (hashes) levels.set(index, hashes.length)
    else if (underline) {
      if (!underlines.includes(underline)) underlines.push(underline)
      levels.set(index, underlines.indexOf(underline) + 1)
    } else if (!levels.has(index - 1)) fence = FENCE.exec(line)?.[1]
  }
  return levels
}

const heading: Opener = (lines, index, below) => {
  const levels = lines.isProse ? headingLevels(lines) : undefined
  const level = levels?.get(index)
  if (level === undefined) return undefined
  const from = below.from + (UNDERLINE.test(lines.at(below.from)) ? 1 : 0)
  return { from, to: lines.find(below, (_, other) => (levels?.get(other) ?? Infinity) <= level) }
}

/** A `[section]` of TOML or INI, or a stage of a Dockerfile. */
const section: Opener = (lines, index, below) => {
  const kind = [SECTION, STAGE].find((pattern) => pattern.test(lines.at(index)))
  if (!kind || lines.isProse) return undefined
  const next = lines.find(below, (line) => kind.test(line))
  let to = next
  // The comments right above the next section are about that one.
  while (next < below.to && to > below.from && lines.isComment(lines.at(to - 1))) to--
  return { from: below.from, to }
}

export const opensBracket = (line: string): boolean => /[([{]\s*(?:(?:\/\/|#).*)?$/.test(line)

const brackets: Opener = (lines, index, below) => {
  const opening = lines.at(below.from).trim() === '{' && !opensBracket(lines.at(index)) ? below.from : index
  if (lines.isComment(lines.at(opening)) || !opensBracket(lines.at(opening))) return undefined
  const depth = indentOf(lines.at(opening)).length
  const inside = { from: opening + 1, to: below.to }
  return { ...inside, to: lines.find(inside, (line) => isCloser(line) && indentOf(line).length <= depth) }
}

/** The further arguments of a command that is continued over lines. */
const continuation: Opener = (lines, index, below) => {
  if (!isContinued(lines.at(index))) return undefined
  const isPast = (line: string, other: number): boolean => !isContinued(lines.at(other - 1)) || /^\s*[&|;]/.test(line)
  return { from: below.from, to: lines.find(below, isPast) }
}

/** What is indented below a line. In YAML a key's list may stand at the key's own depth. */
const indentation: Opener = (lines, index, below) => {
  const opening = lines.at(index)
  const depth = indentOf(opening).length
  const isKey = !lines.isProse && /:\s*(?:#.*)?$/.test(opening)
  const isInside = (line: string): boolean =>
    indentOf(line).length > depth ||
    (isKey && !isListItem(opening) && indentOf(line).length === depth && isListItem(line))
  let to = lines.find(below, (line) => isFilled(line) && !lines.isComment(line) && !isInside(line))
  while (to > below.from && (isBlank(lines.at(to - 1)) || !isInside(lines.at(to - 1)))) to--
  const isEmptyElement = /^\s*<\w[^/]*>\s*$/.test(opening) && isCloser(lines.at(below.from))
  return !lines.isComment(opening) && (to > below.from || isKey || isEmptyElement)
    ? { from: below.from, to }
    : undefined
}

/** The group of lines that a comment, a table's header or a sentence leads into. */
const paragraph: Opener = (lines, index, below) => {
  if (!lines.isProse && !lines.isComment(lines.at(index))) return undefined
  const from = lines.isProse ? lines.find(below, isFilled) : below.from
  return { from, to: lines.find({ from, to: below.to }, isBlank) }
}

const OPENERS = [heading, section, brackets, continuation, indentation, paragraph]

/** The line after the entry that starts at `index`. An entry takes in what is indented below it, and its closer. */
export function endOfEntry(lines: Lines, index: number, limit: number): number {
  const depth = indentOf(lines.at(index)).length
  // Inside a command that is continued over lines, each line is an entry of its own.
  const startsCommand = !isContinued(lines.at(index - 1))
  let end = index + 1
  for (let next = end; next < limit; next++) {
    const line = lines.at(next)
    if (isBlank(line)) continue
    const { length } = indentOf(line)
    const closes = isCloser(line) && (end > index + 1 || opensBracket(lines.at(index)))
    const isOwnBracket = length === depth && (closes || (line.trim() === '{' && /[\w)]\s*$/.test(lines.at(next - 1))))
    if (length <= depth && !isOwnBracket && !(startsCommand && isContinued(lines.at(next - 1)))) break
    end = next + 1
  }
  return end
}

/** The lines that an edit's `under` selects. */
export function scopeOf(lines: Lines, under: string | string[] = []): Scope {
  let scope: Scope = { from: 0, to: lines.all.length, where: '' }
  for (const name of [under].flat()) {
    const [index] = findLines(lines, scope, name)
    const below = { from: index + 1, to: scope.to }
    const range = OPENERS.reduce<Range | undefined>((found, opener) => found ?? opener(lines, index, below), undefined)
    scope = { ...(range ?? { from: index, to: index + 1, inLine: name }), where: ` under ${quote(name)}${scope.where}` }
  }
  return scope
}

import { shorten } from '@crystra/host-kit/text'
import { ValueError } from '../value-error.ts'

/** Some lines of a file, from `from` up to but without `to`, counted from 0. */
export interface Range {
  from: number
  to: number
}

/** The part of a file that an edit looks at. */
export interface Scope extends Range {
  /** For messages, such as ` under "web:"`. Empty for the whole file. */
  where: string
  /** The words of `under`, when their line opens nothing and so is the whole scope. */
  inLine?: string
}

/** A text with LF line ends, the last line's included. */
export class Lines {
  readonly path: string
  readonly text: string
  readonly all: string[]
  /** Whether it is a document for people, where `#` starts a heading and not a comment. */
  readonly isProse: boolean
  private readonly starts: number[] = [0]

  constructor(path: string, text: string) {
    this.path = path
    this.text = text
    this.all = text.split('\n').slice(0, -1)
    this.isProse = /\.(?:md|mdx|markdown|rst)$|(?:^|\/)(?:changelog|changes|news|readme|todo)(?:\.txt)?$/i.test(path)
    for (const line of this.all) this.starts.push(this.offsetOf(this.starts.length - 1) + line.length + 1)
  }

  /** Empty outside the file. */
  at(index: number): string {
    return this.all[index] ?? ''
  }

  offsetOf(index: number): number {
    return this.starts[index] ?? this.text.length
  }

  indexAt(offset: number): number {
    return this.starts.findLastIndex((start) => start <= offset)
  }

  /** The first line of the range that passes the test, or else the range's end. */
  find({ from, to }: Range, test: (line: string, index: number) => boolean): number {
    let index = from
    while (index < to && !test(this.at(index), index)) index++
    return index
  }

  filter({ from, to }: Range, test: (line: string, index: number) => boolean): number[] {
    const found: number[] = []
    for (let index = from; index < to; index++) if (test(this.at(index), index)) found.push(index)
    return found
  }

  isComment(line: string): boolean {
    return !this.isProse && /^\s*(?:#(?!include|define|import)|\/\/|\/\*|\*(?:\/|$| [^@])|; |-- |<!--)/.test(line)
  }
}

export const isBlank = (line: string): boolean => line.trim() === ''
export const isFilled = (line: string): boolean => !isBlank(line)
export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? ''
export const isCloser = (line: string): boolean => /^\s*(?:[)\]}]|<\/|end\s*$)/.test(line)
export const isContinued = (line: string): boolean => line.endsWith('\\')
export const isListItem = (line: string): boolean => /^\s*(?:[-*+]|\d+[.)])(?: |$)/.test(line)
export const quote = (text: string): string => JSON.stringify(shorten(text, 80))

/** New lines take the indentation of their place, unless they bring their own. */
export function indented(text: string, indent: string): string[] {
  const lines = text.replace(/\n$/, '').split('\n')
  if (indentOf(lines.find(isFilled) ?? '') !== '') return lines
  return lines.map((line) => (isBlank(line) ? line : indent + line))
}

/** A script that is written without spaces has no edges of words to look for. */
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`
const STARTS_WORD = new RegExp(`^${LETTER}`, 'v')
const ENDS_WORD = new RegExp(`${LETTER}$`, 'v')

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** A pattern for `text` that does not match inside a longer word. The others say what else joins one. */
export function asWords(text: string, joinsBefore = '', joinsAfter = ''): string {
  const before = STARTS_WORD.test(text) ? `(?<!${LETTER}${joinsBefore})` : ''
  const after = ENDS_WORD.test(text) ? `(?!${joinsAfter}${LETTER})` : ''
  return before + literally(text) + after
}

/** The lines that hold the words. "api" is not in "api_key" or "api-docs", nor "1.2" in "1.2.3", nor "/a/" in "/a/b". */
export function linesHolding(lines: Lines, range: Range, words: string): number[] {
  if (isBlank(words)) throw new ValueError('The text that names the line is empty.')
  if (words.includes('\n')) throw new ValueError(`${quote(words)} has several lines. Name a line by words of its own.`)
  const joiner = String.raw`-|(?<=\d)\.(?=\d)`
  const deeper = /\w\/$/.test(words) ? `(?!${LETTER})` : ''
  const pattern = new RegExp(asWords(words, `(?:${joiner})?`, `(?:${joiner}|/)?`) + deeper, 'v')
  return lines.filter(range, (line) => line.includes(words) && pattern.test(line))
}

interface Naming {
  /** Every line that holds the words is wanted, not the one that they fit best. */
  isAll?: boolean
  /** A comment that only mentions the words does not count. One that starts with them does. */
  skipsComments?: boolean
}

/** The lines that `name` names. */
export function findLines(lines: Lines, scope: Scope, name: string, naming: Naming = {}): [number, ...number[]] {
  const { isAll, skipsComments } = naming
  const words = name.replace(/\n$/, '')
  const isMention = (line: string): boolean => lines.isComment(line) && !line.trimStart().startsWith(words.trimStart())
  const everywhere = linesHolding(lines, scope, words)
  const holding = skipsComments ? everywhere.filter((index) => !isMention(lines.at(index))) : everywhere
  const equal = holding.filter((index) => [lines.at(index).trim(), lines.at(index).trimEnd()].includes(words))
  const starting = holding.filter((index) =>
    [lines.at(index).trimStart(), lines.at(index)].some((line) => line.startsWith(words)),
  )
  const [first, ...others] = isAll ? holding : ([equal, starting].find((found) => found.length > 0) ?? holding)
  if (first === undefined) {
    const hint = everywhere.length > 0 ? ', except in a comment. To name a comment, give its start' : ''
    throw new ValueError(`No line${scope.where} holds ${quote(words)}${hint}.`)
  }
  if (isAll || others.length === 0) return [first, ...others]
  throw new ValueError(
    `${others.length + 1} lines${scope.where} hold ${quote(words)} (${showLines([first, ...others])}). Give more of the line, or narrow the search with "under".`,
  )
}

export const LINES_SHOWN = 5

export function showLines(indexes: number[], count = indexes.length): string {
  const numbers = [...new Set(indexes.slice(0, LINES_SHOWN))].map((index) => index + 1)
  return `${numbers.length === 1 ? 'line' : 'lines'} ${numbers.join(', ')}${count > LINES_SHOWN ? ', …' : ''}`
}

import type { Command, CommandArgument, WordPart } from 'unbash'

export interface Word {
  /** The word without its quotes. */
  text: string
  /** The word as it was typed. */
  source: string
  /** A `pattern` has unquoted globs or braces. Only the run tells what an `unknown` word is. */
  kind: 'literal' | 'pattern' | 'unknown'
  /** Where the word stands in the syntax tree, if it was typed at all. */
  node?: CommandArgument
}

export const literalWord = (text: string): Word => ({ text, source: text, kind: 'literal' })
/** A word that the command's text does not hold, such as one that `xargs` reads from its input. */
export const UNTOLD: Word = { text: '', source: '', kind: 'unknown' }

const PATTERNS = ['Glob', 'ExtendedGlob', 'BraceExpansion']

const isLiteral = (part: WordPart): boolean =>
  part.type === 'DoubleQuoted'
    ? part.parts.every(isLiteral)
    : ['Literal', 'SingleQuoted', 'AnsiCQuoted'].includes(part.type)

export function toWord(node: CommandArgument): Word {
  if (node.type === 'Assignment') return { text: node.text, source: node.text, kind: 'unknown', node }
  const open = (node.parts ?? []).filter((part) => !isLiteral(part))
  const kind = open.length === 0 ? 'literal' : open.every(({ type }) => PATTERNS.includes(type)) ? 'pattern' : 'unknown'
  return { text: node.value, source: node.text, kind, node }
}

/** A command's program and its arguments. */
export const wordsOf = ({ name, args }: Command): Word[] => (name ? [name, ...args].map(toWord) : [])

/** The name of the program, without its folder. */
export const programOf = ([name]: Word[]): string => name?.text.split('/').at(-1) ?? ''

/** Whether the word's text can be put in other quotes and still mean the same. */
export function isFixed({ kind, source, node }: Word): boolean {
  const hasEscapes = node?.type === 'Word' && node.parts?.some(({ type }) => type === 'AnsiCQuoted')
  return kind === 'literal' && !source.startsWith('~') && !hasEscapes
}

// No real argument holds a NUL.
/** Stands for arguments that only the run will tell, and that may be options. */
export const UNKNOWN = '\0?'
/** Stands for an argument that only the run will tell, but that is no option. */
export const OPERAND = '\0'

/** What a program receives for these words. */
export function argumentsOf(words: Word[]): string[] {
  return words.flatMap(({ text, kind, node }) => {
    if (text.includes('\0')) return UNKNOWN
    if (kind === 'literal') return text
    const isNeverSplit =
      node?.type === 'Word' &&
      node.parts?.every(
        (part) => part.type === 'Glob' || isLiteral(part) || (part.type === 'DoubleQuoted' && !part.text.includes('@')),
      )
    // It is given twice, since a glob may match several files.
    return isNeverSplit && /^[\w./]/.test(text) ? [OPERAND, OPERAND] : UNKNOWN
  })
}

/** The environment steers programs, so a read may set only names that none of them obeys. */
export function isHarmlessVariable(name: string): boolean {
  return /^(?:[a-z][a-z\d_]*|LC_[A-Z]+|LANG|TZ|NO_COLOR|COLUMNS)$/.test(name)
}

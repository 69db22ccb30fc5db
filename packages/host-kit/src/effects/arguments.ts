import type { CommandArgument, WordPart } from 'unbash'

// No real argument holds a NUL.
/** Stands for words that only the run will tell, and that may be options. */
export const UNKNOWN = '\0?'
/** Stands for a word that only the run will tell, but that is no option. */
export const OPERAND = '\0'

function literalOf(part: WordPart): string | undefined {
  if (part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'AnsiCQuoted') return part.value
  if (part.type !== 'DoubleQuoted') return undefined
  const pieces = part.parts.map(literalOf)
  return pieces.includes(undefined) ? undefined : pieces.join('')
}

/** What a program receives for one word of the script. */
export function expand(word: CommandArgument): string[] {
  if (word.type === 'Assignment') return [UNKNOWN]
  const { parts = [], value } = word
  if (value.includes('\0')) return [UNKNOWN]
  if (parts.every((part) => literalOf(part) !== undefined)) return [value]
  const isNeverSplit = parts.every(
    (part) =>
      part.type === 'Glob' ||
      literalOf(part) !== undefined ||
      (part.type === 'DoubleQuoted' && !part.text.includes('@')),
  )
  // Twice, since a glob may give several.
  return isNeverSplit && /^[\w./]/.test(value) ? [OPERAND, OPERAND] : [UNKNOWN]
}

export const isOption = (arg: string): boolean => arg.startsWith('-') && arg !== '-'

/** Counts a letter anywhere in a cluster, and a long name however it is abbreviated. */
export function hasOption(args: string[], letters: string, names: string[] = []): boolean {
  return args.filter(isOption).some((arg) => {
    if (!arg.startsWith('--')) return [...letters].some((letter) => arg.includes(letter))
    const [given = ''] = arg.slice(2).split('=', 1)
    return given !== '' && names.some((name) => name.startsWith(given))
  })
}

/** What follows the leading options. Nothing when one of them is neither a known flag nor known to take a value. */
export function afterOptions(args: string[], flag: RegExp, valued?: RegExp): string[] | undefined {
  let index = 0
  for (let arg = args[0]; arg?.startsWith('-'); arg = args[++index]) {
    if (valued?.test(arg)) {
      if (args[++index]?.startsWith(OPERAND)) return undefined
    } else if (!flag.test(arg)) return undefined
  }
  return args.slice(index)
}

/** The environment steers programs, so only names that none of them obeys may be set. */
export function isHarmlessVariable(name: string): boolean {
  return /^(?:[a-z][a-z\d_]*|LC_[A-Z]+|LANG|TZ|NO_COLOR|COLUMNS)$/.test(name)
}

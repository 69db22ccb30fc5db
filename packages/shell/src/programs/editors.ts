// The rules of sed, awk and perl, whose scripts can write files and run programs.
import { afterOptions, has, isOption, operandsIn, valuesOf } from '../options.ts'
import { OPERAND, type Word } from '../words.ts'
import { changing } from './files.ts'
import type { Change } from './program.ts'

// Seds disagree on where a pattern ends when its delimiter is inside brackets, so brackets may not hold one.
const sedPattern = (mark: string): string =>
  String.raw`(?:[^${mark}\\\n[]|\\.|\[\^?(?:[^${mark}\\\n[\]^]|\[:[a-z]+:\])(?:[^${mark}\\\n[\]]|\[:[a-z]+:\])*\])*`
const SED_ADDRESS = String.raw`(?:\d+|\$|/${sedPattern('/')}/)`
const SED_SUBSTITUTE = ['/', '|', '#']
  .map((mark) => String.raw`s[${mark}]${sedPattern(mark)}[${mark}](?:[^${mark}\\\n]|\\.)*[${mark}][gpiI\d]*`)
  .join('|')
const SED_COMMAND = String.raw`(?:${SED_ADDRESS}(?:,(?:${SED_ADDRESS}|\+\d+))?)?!?(?:[pdq=]|${SED_SUBSTITUTE})`
const SED_SCRIPT = new RegExp(`^${SED_COMMAND}(?:; *${SED_COMMAND})*;?$`)

export function isReadingSed(args: string[]): boolean {
  const [script = '', ...files] = afterOptions(args, /^(?:-[nEr]+|--quiet)$/) ?? []
  return SED_SCRIPT.test(script) && !files.some(isOption)
}

export function isReadingAwk(args: string[]): boolean {
  const [program = OPERAND, ...files] = afterOptions(args, /^-F./, /^-[Fv]$/) ?? []
  return program !== OPERAND && !/system|getline|ARGV|[>|@]|\\\n/.test(program) && !files.some(isOption)
}

const IN_PLACE = /^(?:-[\da-dghj-zE]*i|--in-place=?)(.*)$/

/** The files that `sed -i` and `perl -i` rewrite, and the backups that they make. */
export function byEditor(args: Word[]): Change[] {
  const suffix = args.map(({ text }) => IN_PLACE.exec(text)?.[1]).find((found) => found !== undefined)
  if (suffix === undefined) return []
  const isScriptAnOption = has(args, /^(?:-[nErpl]*[ef]|--expression|--file)/)
  const files = operandsIn(args, /^(?:-[nErpl]*[ef]|--expression|--file)$/).slice(isScriptAnOption ? 0 : 1)
  const backups = suffix ? files.map((word) => ({ ...word, text: word.text + suffix })) : []
  return [...changing(files, 'edit'), ...changing(backups, 'create')]
}

/** A substitution without its flags, or an address. */
const SED_TEXT = /s([^\w\s\\])(?:(?:\\.|(?!\1)[^\\])*\1){2}|\/(?:\\.|[^\\/])*\//gs

export function sedMayDoMore(args: Word[]): boolean {
  // A script may be joined to a cluster of options, as in `-ne1p`.
  const unclustered = args.map((word) => ({ ...word, text: word.text.replace(/^-[nErsuz]+e/, '-e') }))
  const named = valuesOf(unclustered, /^(?:-e|--expression)$/)
  const scripts = named.length > 0 ? named : operandsIn(args).slice(0, 1)
  return (
    has(args, /^(?:-[nErsuz]*f|--file)/) ||
    scripts.some(({ text, kind }) => kind === 'unknown' || /[wWe]/.test(text.replaceAll(SED_TEXT, '')))
  )
}

export const awkMayDoMore = (args: Word[]): boolean =>
  has(args, /^-(?![Fv]|-$)|\bprintf?\b.*[>|]|\bsystem\b|\|&?\s*getline|@(?:include|load)/s) ||
  args.some(({ kind }) => kind === 'unknown')

/** Only perl's use as an editor is understood. */
export const perlMayDoMore = (args: Word[]): boolean =>
  !has(args, /^-[npl0]*i/) || has(args, /\b(?:open|sysopen|unlink|rename|system|exec|qx|truncate)\b|`|^-M/)

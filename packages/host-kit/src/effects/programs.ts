import { afterOptions, hasOption, isOption, OPERAND, UNKNOWN } from './arguments.ts'
import { isReadingGit } from './git.ts'

/** No argument makes one of these write. */
export const HARMLESS = new Set(
  `cat head tail wc ls stat du df pwd cd echo true false : grep egrep fgrep cut tr paste join comm nl tac rev fold
  column od diff cmp basename dirname realpath readlink which type whoami id uname nproc printenv seq expr sleep jq
  md5sum sha1sum sha256sum sha512sum shasum cksum`.split(/\s+/),
)

const FIND_ACTION = /^-(?:delete|exec|execdir|ok|okdir|fprint|fprint0|fprintf|fls)$/

// Seds disagree on where a pattern ends when its delimiter is inside brackets, so brackets may not hold one.
const sedPattern = (mark: string): string =>
  String.raw`(?:[^${mark}\\\n[]|\\.|\[\^?(?:[^${mark}\\\n[\]^]|\[:[a-z]+:\])(?:[^${mark}\\\n[\]]|\[:[a-z]+:\])*\])*`
const SED_ADDRESS = String.raw`(?:\d+|\$|/${sedPattern('/')}/)`
const SED_SUBSTITUTE = ['/', '|', '#']
  .map((mark) => String.raw`s[${mark}]${sedPattern(mark)}[${mark}](?:[^${mark}\\\n]|\\.)*[${mark}][gpiI\d]*`)
  .join('|')
const SED_COMMAND = String.raw`(?:${SED_ADDRESS}(?:,(?:${SED_ADDRESS}|\+\d+))?)?!?(?:[pdq=]|${SED_SUBSTITUTE})`
const SED_SCRIPT = new RegExp(`^${SED_COMMAND}(?:; *${SED_COMMAND})*;?$`)

function isReadingSed(args: string[]): boolean {
  const [script = '', ...files] = afterOptions(args, /^(?:-[nEr]+|--quiet)$/) ?? []
  return SED_SCRIPT.test(script) && !files.some(isOption)
}

function isReadingAwk(args: string[]): boolean {
  const [program = OPERAND, ...files] = afterOptions(args, /^-F./, /^-[Fv]$/) ?? []
  return program !== OPERAND && !/system|getline|ARGV|[>|@]|\\\n/.test(program) && !files.some(isOption)
}

/** Any operand but a format sets the clock. */
function isReadingDate(args: string[]): boolean {
  const operands = afterOptions(
    args,
    /^(?:-[uR]|-I[a-z]*|--utc|--(?:date|iso-8601|rfc-3339)=.*)$/,
    /^(?:-[dr]|--date)$/,
  )
  if (args[0]?.startsWith('+') && args.length > 1) return isReadingDate(args.slice(1))
  return operands?.every((operand) => operand.startsWith('+')) ?? false
}

// `-v` and `-R` evaluate a subscript, which may hold a command.
const isReadingTest = (args: string[]): boolean => !args.includes('-v') && !args.includes('-R')
const showsVersion = (args: string[]): boolean => args.length === 1 && args[0] === '--version'

const RULES = new Map<string, (args: string[]) => boolean>([
  ['git', isReadingGit],
  ['sed', isReadingSed],
  ['awk', isReadingAwk],
  ['date', isReadingDate],
  ['test', isReadingTest],
  ['[', isReadingTest],
  ['find', (args) => !args.some((arg) => FIND_ACTION.test(arg))],
  ['sort', (args) => !hasOption(args, 'o', ['output', 'compress-program'])],
  ['uniq', (args) => (afterOptions(args, /^-[cdui]+$/)?.length ?? Infinity) <= 1],
  ['rg', (args) => !hasOption(args, '', ['pre', 'hostname-bin'])],
  ['tree', (args) => !hasOption(args, 'oR')],
  ['file', (args) => !hasOption(args, 'Cp', ['compile', 'preserve-date'])],
  ['base64', (args) => !hasOption(args, 'o', ['output'])],
  ['set', (args) => /^(?:-[eux]+|(?:-[eux]+ )?-[eux]*o pipefail)$/.test(args.join(' '))],
  ['shopt', (args) => args.join(' ') === '-s inherit_errexit'],
  ['exit', (args) => args.every((arg) => /^\d+$/.test(arg))],
  ['node', showsVersion],
  ['python3', showsVersion],
])

export function isReadingProgram(name: string, args: string[]): boolean {
  if (HARMLESS.has(name)) return true
  // `-v` and `%n` assign to a variable.
  if (name === 'printf') return !(args[0] ?? '').startsWith(OPERAND) && !/^-|%[^a-zA-Z%]*[hjlLtz]*n/.test(args[0] ?? '')
  return !args.includes(UNKNOWN) && (RULES.get(name)?.(args) ?? false)
}

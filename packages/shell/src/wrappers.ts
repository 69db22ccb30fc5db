// The table of programs that start another or run code, such as `sudo`, `sh -c` and `python`.
import { afterOptions, has, splitOptions, valuesOf } from './options.ts'
import { tableOf } from './table.ts'
import { isHarmlessVariable, OPERAND, programOf, UNTOLD, type Word } from './words.ts'

export interface Started {
  /** A `command` is a program with its arguments, a `script` is shell text, and `code` is in another language. */
  kind: 'command' | 'script' | 'code'
  /** A script or code with no words is read from standard input. */
  words: Word[]
}

export interface Wrapper {
  starts: (args: Word[]) => Started[]
  /** Its arguments are a script or code, where those of most wrappers are a command. */
  isInterpreter?: true
  /** What it starts runs on another machine or in a container, and so leaves the files here alone. */
  isElsewhere?: true
  /** What it starts is a script or a tool of the project, which is named as a file is to `python`. */
  runsProjectTool?: true
  /** It starts its command with operands that only the run tells. */
  feedsOperands?: true
  /** Proves that, with these arguments of its own, it does no more than what it starts. */
  addsNothing?: (own: string[]) => boolean
}

const command = (words: Word[]): Started[] => (words.length > 0 ? [{ kind: 'command', words }] : [])
const script = (words: Word[]): Started[] => (words.length > 0 ? [{ kind: 'script', words }] : [])
const namesInput = ([file]: Word[]): boolean => !file || file.text === '-' || file.text === '/dev/stdin'

/** The command follows the wrapper's options, any `NAME=value`, and `skipped` operands of the wrapper's own. */
function commandAfter(args: Word[], valued?: RegExp, skipped = 0): Word[] {
  const start = args.findIndex(({ text }, at) => !/^-|^[^/=]+=/.test(text) && !valued?.test(args[at - 1]?.text ?? ''))
  return start < 0 ? [] : args.slice(start + skipped)
}

const prefix = (valued?: RegExp, skipped?: number): Wrapper => ({
  starts: (args) => command(commandAfter(args, valued, skipped)),
})

/** A tool that starts a command under one of its subcommands, as `uv run` does. */
const runner = (verb: string, valued?: RegExp): Wrapper => ({
  runsProjectTool: true,
  starts: ([first, ...rest]) => (first?.text === verb ? command(commandAfter(rest, valued)) : []),
})

const language = (code: RegExp, valued: RegExp): Wrapper => ({
  isInterpreter: true,
  starts(args) {
    const { options, operands } = splitOptions(args, code, valued)
    const words = valuesOf(options, code)
    return words.length > 0 || namesInput(operands) ? [{ kind: 'code', words }] : []
  },
})

function byShell(args: Word[]): Started[] {
  const { options, operands } = splitOptions(args, /^(?:[-+][a-z]*[oO]|--rcfile|--init-file)$/)
  if (has(options, /^-[a-zA-Z]*c/)) return script([operands[0] ?? UNTOLD])
  const readsInput = namesInput(operands) || has(options, /^-[a-z]*s/)
  return readsInput && !has(options, /^--version$/) ? [{ kind: 'script', words: [] }] : []
}

/** Only the run tells the words that hold the mark, which the wrapper replaces with what it has found or read. */
const filledAt = (mark: string, words: Word[]): Word[] =>
  words.map((word) => (word.text.includes(mark) ? { ...word, kind: 'unknown' } : word))

function byFind(args: Word[]): Started[] {
  return args.flatMap(({ text }, at) => {
    if (!/^-(?:exec|ok)(?:dir)?$/.test(text)) return []
    const end = args.findIndex((word, index) => index > at && /^[;+]$/.test(word.text))
    return command(filledAt('{}', args.slice(at + 1, end < 0 ? undefined : end)))
  })
}

/** ssh joins the words after the host and hands them to a shell there. */
function bySsh(args: Word[]): Started[] {
  const valued = /^-[46AaCfGgKkMNnqsTtVvXxYy]*[BbcDEeFIiJLlmOoPpRSWw]$/
  return [{ kind: 'script', words: splitOptions(splitOptions(args, valued).operands.slice(1), valued).operands }]
}

function byAwk(args: Word[]): Started[] {
  const code = /^(?:-e|--source)$/
  const { options, operands } = splitOptions(args, code, /^(?:-[vFfilE]|--assign|--file)$/)
  const words = has(options, /^(?:-[feE]|--file|--source)/) ? valuesOf(options, code) : operands.slice(0, 1)
  return words.length > 0 ? [{ kind: 'code', words }] : []
}

const COMMAND_OPTION = /^(?:-[a-z]*c|--command)$/

function byFlock(args: Word[]): Started[] {
  const words = commandAfter(args, /^-[wE]$/, 1)
  return words[0]?.text.startsWith('-') ? script(valuesOf(words, COMMAND_OPTION)) : command(words)
}

const ENV: Wrapper = {
  starts: (args) =>
    has(args.slice(0, 1), /^(?:-S|--split-string)$/)
      ? script(args.slice(1))
      : command(commandAfter(args, /^(?:-[uC]|--unset|--chdir)$/)),
  addsNothing: (own) => own.every((arg) => isHarmlessVariable(/^(\w+)=/.exec(arg)?.[1] ?? '')),
}

const XARGS: Wrapper = {
  feedsOperands: true,
  starts(args) {
    const words = commandAfter(args, /^(?:-[0rt]*[adEILnPs]|--max-args|--max-procs|--delimiter)$/)
    const own = args.slice(0, -words.length)
    // A later count of lines, or of several words, switches `-I` off, and the input is then added at the end.
    const isOff = /I.* (?:-[0rt]*(?:[Ll]|n(?! ?1\b))|--max-[al])/.test(own.map(({ text }) => text).join(' '))
    const [mark] = isOff ? [] : valuesOf(own, /^-[0rt]*I$/)
    return words.length > 0 ? command(mark ? filledAt(mark.text, words) : [...words, UNTOLD]) : []
  },
  // With another mark than `{}`, its input could replace the program's name.
  addsNothing: (own) =>
    afterOptions(own, /^-(?:[0r]|[nLP]\d+|I\{\})$/, /^-[nLPdI]$/)?.length === 0 &&
    own.every((arg, at) => arg !== '-I' || own[at + 1] === '{}'),
}

const SHELL: Wrapper = { starts: byShell, isInterpreter: true }
const isOneScript = ([option, text = OPERAND, ...rest]: string[]): boolean =>
  option === '-c' && !text.startsWith(OPERAND) && rest.length === 0

const WRAPPERS = tableOf<Wrapper>([
  ['builtin nohup setsid busybox', prefix()],
  ['sudo', prefix(/^(?:-[AbEHiknPS]*[ugCDhpRrTtU]|--user|--group)$/)],
  ['doas', prefix(/^-[uC]$/)],
  ['exec', prefix(/^-a$/)],
  ['nice', prefix(/^(?:-n|--adjustment)$/)],
  ['ionice', prefix(/^-[cn]$/)],
  ['stdbuf', prefix(/^-[ioe]$/)],
  ['time', prefix(/^-[fo]$/)],
  ['npx', { ...prefix(/^(?:-[pw]|--package|--workspace|--prefix)$/), runsProjectTool: true }],
  ['pnpm', runner('exec')],
  ['poetry', runner('run')],
  ['uv', runner('run', /^(?:-p|--(?:python|with|project|package|directory|extra|group|env-file))$/)],
  ['env', ENV],
  ['xargs', XARGS],
  ['find', { starts: byFind, feedsOperands: true }],
  [
    'timeout',
    {
      ...prefix(/^(?:-[ks]|--signal|--kill-after)$/, 1),
      addsNothing: (own) => own.length === 1 && /^[\d.]+[smh]?$/.test(own[0] ?? ''),
    },
  ],
  [
    'command',
    {
      // `command -v NAME` only looks the name up.
      starts: (args) => (has(args.slice(0, 1), /^-[vV]$/) ? [] : command(commandAfter(args))),
      addsNothing: (own) => own.length === 0 || own[0] === '-v',
    },
  ],
  // The command stands somewhere among their arguments, and their options are too many to say where.
  ['docker podman kubectl', { starts: () => [], isElsewhere: true }],

  ['dash zsh ksh ash', SHELL],
  ['bash', { ...SHELL, addsNothing: isOneScript }],
  // `sh` may be dash, which reads these forms otherwise than bash does.
  ['sh', { ...SHELL, addsNothing: (own) => isOneScript(own) && !/\$'|&>|\[\[/.test(own[1] ?? '') }],
  ['eval', { starts: script, isInterpreter: true }],
  ['trap', { starts: (args) => script(splitOptions(args).operands.slice(0, 1)), isInterpreter: true }],
  ['watch', { starts: (args) => script(splitOptions(args, /^(?:-n|--interval)$/).operands), isInterpreter: true }],
  ['su runuser', { starts: (args) => script(valuesOf(args, COMMAND_OPTION)), isInterpreter: true }],
  ['flock', { starts: byFlock, isInterpreter: true }],
  ['ssh', { starts: bySsh, isInterpreter: true, isElsewhere: true }],

  ['awk gawk mawk nawk', { starts: byAwk, isInterpreter: true }],
  ['python', language(/^-[A-Za-z]*c$/, /^-[WX]$/)],
  ['perl ruby', language(/^-[0-9alnpstwi]*[eE]$/, /^-[Ir]$/)],
  ['php', language(/^-r$/, /^-[cd]$/)],
  [
    'node bun tsx',
    language(/^(?:-[ep]+|--eval|--print)$/, /^(?:-[rC]|--(?:require|import|loader|input-type|env-file|conditions))$/),
  ],
])

/** The facts about the program of these words, if it is a wrapper. */
export const wrapperOf = (words: Word[]): Wrapper | undefined =>
  WRAPPERS.get(programOf(words).replace(/^python[\d.]+$/, 'python'))

/** What the program of these words would start. */
export const startedBy = (words: Word[]): Started[] => wrapperOf(words)?.starts(words.slice(1)) ?? []

/** Bounds how many wrappers are followed, one behind the other. */
export const DEEPEST = 8

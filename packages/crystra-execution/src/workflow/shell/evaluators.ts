import type { Command, Word } from 'unbash'

/** Programs that run the word after one of these options as code. */
const INTERPRETERS: [program: RegExp, option: RegExp][] = [
  [/^((ba|da|z|k|a)?sh|su|runuser|flock)$/, /^(-[a-z]*c[a-z]*|--command)$/],
  [/^python[\d.]*$/, /^-[A-Za-z]*c$/],
  [/^(node|bun)$/, /^(-[ep]+|--eval|--print)$/],
  [/^(perl|ruby)$/, /^-[a-z0-9]*[eE]$/],
  [/^php$/, /^-r$/],
]
/** Programs that run the command in their own arguments. */
const WRAPPERS = /^(sudo|env|command|builtin|exec|nohup|nice|timeout|xargs|find|docker|podman|kubectl|setsid)$/
const EVALUATES_ALL = /^(eval|let|alias|watch)$/
const TAKES_VARIABLE_NAMES = /^(declare|typeset|local|export|readonly|unset|read|mapfile|readarray)$/
const SSH_OPTION_WITH_VALUE = /^-[BbcDEeFIiJLlmOoPpRSWw]$/

const programOf = (word: Word | undefined): string => word?.value.split('/').at(-1) ?? ''

/** Each program that a command starts, with the words after it. */
function invocations(command: Command): [program: string, args: Word[]][] {
  const words = [command.name, ...command.args].filter((word) => word?.type === 'Word')
  const starts = WRAPPERS.test(programOf(words[0])) ? words : words.slice(0, 1)
  return starts.map((word, index) => [programOf(word), words.slice(index + 1)])
}

/** The words of a command that are code rather than data. `hole` marks a value. */
export function evaluatedWords(command: Command, hole: string): Word[] {
  const { name } = command
  // A fixed file name under a given folder is still the author's choice of program.
  const choosesProgram = name && !name.value.includes('/') ? [name] : []
  const evaluated = invocations(command).flatMap(([program, args]): Word[] => {
    if (EVALUATES_ALL.test(program)) return args
    if (TAKES_VARIABLE_NAMES.test(program)) return args.filter(({ value }) => value.split('=', 1)[0]?.includes(hole))
    if (program === 'trap') return args.slice(0, 1)
    if (program === 'printf') return args[0]?.value === '-v' ? args.slice(1, 2) : []
    if (program === 'ssh') return remoteCommand(args)
    const option = INTERPRETERS.find(([pattern]) => pattern.test(program))?.[1]
    return args.filter((_, index) => option?.test(args[index - 1]?.value ?? ''))
  })
  return [...choosesProgram, ...evaluated]
}

/** ssh joins the words after the host and hands them to a shell there. */
function remoteCommand(args: Word[]): Word[] {
  const isOption = (word: Word, index: number): boolean =>
    word.value.startsWith('-') || SSH_OPTION_WITH_VALUE.test(args[index - 1]?.value ?? '')
  return args.slice(args.findIndex((word, index) => !isOption(word, index)) + 1)
}

/** Whether the command is an interpreter with no script, which then reads one from standard input. */
export function readsCodeFromInput(command: Command): boolean {
  return invocations(command).some(([program, args]) => {
    const operands = program === 'ssh' ? remoteCommand(args) : args.filter(({ value }) => !value.startsWith('-'))
    const isInterpreter = program === 'ssh' || INTERPRETERS.some(([pattern]) => pattern.test(program))
    return isInterpreter && (operands.length === 0 || args.some(({ value }) => value === '-' || value === '-s'))
  })
}

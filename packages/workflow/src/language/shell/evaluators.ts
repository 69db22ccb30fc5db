import type { Command, SyntaxNode, Word } from 'unbash'

/** Stands for a value while a command is parsed. Bash gives a private-use character no meaning. */
export const HOLE = '\uE000'

export type UnsafePart = [part: SyntaxNode | undefined, why: string]

export const RUN_AS_CODE = 'it would be run as code. Pass it as an argument or through "env"'
const AWK_PROGRAM = `awk would run it as code. Pass it with -v, as in awk -v x=\${{ … }} '… x …'`
export const NAMES_VARIABLE = 'it would name a variable'

interface Interpreter {
  program: RegExp
  /** The options that are followed by code. */
  code: RegExp
  /** The other options that are followed by a word of their own. */
  valued: RegExp
}

const SHELL: Interpreter = { program: /^(ba|da|z|k|a)?sh$/, code: /^-[a-zA-Z]*c[a-zA-Z]*$/, valued: /^[-+][a-z]*[oO]$/ }
const AWK: Interpreter = { program: /^[gmn]?awk$/, code: /^(-e|--source)$/, valued: /^(-[vFfilE]|--assign|--file)$/ }
const INTERPRETERS: Interpreter[] = [
  { program: /^python[\d.]*$/, code: /^-[A-Za-z]*c$/, valued: /^-[WX]$/ },
  {
    program: /^(node|bun|tsx)$/,
    code: /^(-[ep]+|--eval|--print)$/,
    valued: /^(-[rC]|--(require|import|loader|input-type|env-file|conditions))$/,
  },
  { program: /^(perl|ruby)$/, code: /^-[0-9alnpstwi]*[eE]$/, valued: /^-[Ir]$/ },
  { program: /^php$/, code: /^-r$/, valued: /^-[cd]$/ },
]
const SSH_VALUED = /^-[46AaCfGgKkMNnqsTtVvXxYy]*[BbcDEeFIiJLlmOoPpRSWw]$/

/** Programs whose first operand is the program to run. */
const PREFIXES = /^(sudo|env|command|builtin|exec|nohup|nice|xargs|setsid)$/
/** Programs that run a command from somewhere among their arguments. */
const WRAPPERS = /^(timeout|find|docker|podman|kubectl|npx|pnpm|uv|poetry)$/
const DECLARES = /^(declare|typeset|local|export|readonly)$/
const MOST_WRAPPED = 20

const programOf = (word: Word | undefined): string => word?.value.split('/').at(-1) ?? ''
const interpreterOf = (program: string): Interpreter | undefined =>
  [SHELL, ...INTERPRETERS].find((interpreter) => interpreter.program.test(program))
const wordsOf = ({ name, args }: Command): Word[] => [name, ...args].filter((word) => word?.type === 'Word')

/** Each program that a command may start, with the words after it. */
function invocations(command: Command): [program: string, args: Word[]][] {
  const words = wordsOf(command)
  const name = programOf(words[0])
  const mayRunCode = (program: string): boolean =>
    /^(eval|ssh|su|runuser|flock|watch|[gmn]?awk)$/.test(program) || interpreterOf(program) !== undefined
  const isWrapper = PREFIXES.test(name) || WRAPPERS.test(name)
  const wrapped = isWrapper ? words.filter((word) => mayRunCode(programOf(word))).slice(0, MOST_WRAPPED) : []
  const afterBuiltin = /^(command|builtin)$/.test(name) ? words.slice(1, 2) : []
  return [...words.slice(0, 1), ...afterBuiltin, ...wrapped].map((word) => [
    programOf(word),
    words.slice(words.indexOf(word) + 1),
  ])
}

/** Options end at the first operand: the -p of `node cli.js -p 80` is the script's, not node's. */
function splitOptions(args: Word[], ...valued: RegExp[]): { options: Word[]; operands: Word[] } {
  let index = 0
  for (let arg = args[0]; arg && /^[-+]./.test(arg.value); arg = args[index]) {
    const { value } = arg
    index += valued.some((pattern) => pattern.test(value)) ? 2 : 1
    if (value === '--') break
  }
  return { options: args.slice(0, index), operands: args.slice(index) }
}

/** The words that follow one of these options, or that are joined to one. */
function valuesOf(args: Word[], option: RegExp): Word[] {
  const isJoined = (word: string): boolean => option.test(/^--[a-z]+(?==)|^-[a-zA-Z](?=.)/.exec(word)?.[0] ?? '')
  return args.filter(({ value }, index) => isJoined(value) || option.test(args[index - 1]?.value ?? ''))
}

/** ssh joins the words after the host and hands them to a shell there. */
function remoteCommand(args: Word[]): Word[] {
  return splitOptions(splitOptions(args, SSH_VALUED).operands.slice(1), SSH_VALUED).operands
}

function codeWords(program: string, args: Word[]): Word[] {
  if (/^(eval|let|alias)$/.test(program)) return args
  if (program === 'watch') return splitOptions(args, /^(-n|--interval)$/).operands
  if (program === 'trap') return splitOptions(args).operands.slice(0, 1)
  if (program === 'ssh') return remoteCommand(args)
  if (/^(su|runuser|flock)$/.test(program)) return valuesOf(args, /^(-[a-z]*c|--command)$/)
  // `command -v NAME` only looks the name up.
  if (PREFIXES.test(program)) return choosesProgram(args.find(({ value }) => program !== 'env' || !value.includes('=')))
  if (program === 'timeout') return choosesProgram(splitOptions(args, /^-[ks]$/).operands[1])
  const interpreter = interpreterOf(program)
  if (interpreter === SHELL) {
    const { options, operands } = splitOptions(args, SHELL.valued)
    return options.some(({ value }) => SHELL.code.test(value)) ? operands.slice(0, 1) : []
  }
  return interpreter ? valuesOf(splitOptions(args, interpreter.code, interpreter.valued).options, interpreter.code) : []
}

/** A path is still the author's choice of program: ${{ inputs.dir }}/run.sh. */
function choosesProgram(word: Word | undefined): Word[] {
  return word && !/^-|\//.test(word.value) ? [word] : []
}

function awkProgram(args: Word[]): Word[] {
  const { options, operands } = splitOptions(args, AWK.code, AWK.valued)
  const isGivenByOption = options.some(({ value }) => /^(-[feE]|--file|--source)/.test(value))
  return isGivenByOption ? valuesOf(options, AWK.code) : operands.slice(0, 1)
}

/** Bash evaluates the subscript in a variable's name, so a name is code too. */
function variableNames(program: string, args: Word[]): Word[] {
  if (DECLARES.test(program)) return args.filter(({ value }) => value.split('=', 1)[0]?.includes(HOLE))
  if (/^(unset|mapfile|readarray)$/.test(program)) return args
  if (program === 'read')
    return [...splitOptions(args, /^-[ers]*[adinNptu]$/).operands, ...valuesOf(args, /^-[ers]*a$/)]
  if (program === 'printf') return valuesOf(splitOptions(args, /^-v$/).options, /^-v$/)
  return program === 'test' || program === '[' ? valuesOf(args, /^-v$/) : []
}

/** declare -i does arithmetic on a value, -n takes it for a name, and -a reads "(…)" in it as words to expand. */
function typedDeclarations({ name, args }: Command): SyntaxNode[] {
  if (!DECLARES.test(programOf(name))) return []
  const flags = args.flatMap((arg) => (arg.type === 'Word' && arg.value.startsWith('-') ? arg.value : [])).join('')
  if (/[in]/.test(flags)) return [...args]
  return /[aA]/.test(flags) ? args.filter((arg) => arg.type === 'Word' || arg.value.type === 'Word') : []
}

/** Whether the command is an interpreter with no script, which then reads one from standard input. */
export function readsCodeFromInput(command: Command): boolean {
  const readsCode = (program: string, args: Word[]): boolean => {
    if (program === 'ssh') {
      const [remote, ...rest] = remoteCommand(args)
      return !remote || readsCode(programOf(remote).split(' ', 1)[0] ?? '', rest)
    }
    const interpreter = interpreterOf(program)
    if (!interpreter) return false
    const { options, operands } = splitOptions(args, interpreter.valued)
    if (options.some(({ value }) => interpreter.code.test(value))) return false
    if (interpreter === SHELL && options.some(({ value }) => /^-[a-z]*s/.test(value))) return true
    return ['-', '/dev/stdin'].includes(operands[0]?.value ?? '-')
  }
  return programOf(command.name) !== 'xargs' && invocations(command).some(([program, args]) => readsCode(program, args))
}

function inputText({ redirects }: Command): SyntaxNode[] {
  return redirects.flatMap((part) => (part.type === 'Redirect' ? [] : part.type === 'HereDoc' ? part.body : part))
}

/** The parts of a command that it plainly prints. */
export function printedParts(command: Command): SyntaxNode[] {
  const program = programOf(command.name)
  if (program === 'echo' || program === 'printf') return [...command.args]
  return program === 'cat' ? inputText(command) : []
}

/** The parts of a command that are code rather than data. */
export function evaluatedParts(command: Command): UnsafePart[] {
  const because = (parts: SyntaxNode[], why: string): UnsafePart[] => parts.map((part) => [part, why])
  return [
    ...because(choosesProgram(command.name), 'it would choose the program. Write its name, or a path that ends in it'),
    ...because(typedDeclarations(command), 'a declaration with -i, -n or -a evaluates it. Use a plain assignment'),
    ...because(readsCodeFromInput(command) ? inputText(command) : [], RUN_AS_CODE),
    ...invocations(command).flatMap(([program, args]) => [
      ...because(codeWords(program, args), RUN_AS_CODE),
      ...because(variableNames(program, args), NAMES_VARIABLE),
      ...because(AWK.program.test(program) ? awkProgram(args) : [], AWK_PROGRAM),
    ]),
  ]
}

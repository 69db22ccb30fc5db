import { codeIn, possibleCommands, readsCodeFromInput } from '@crystra/shell/code'
import { splitOptions, valuesOf } from '@crystra/shell/options'
import type { CommandNode, SyntaxNode } from '@crystra/shell/syntax'
import { programOf, toWord, type Word, wordsOf } from '@crystra/shell/words'
import { startedBy, wrapperOf } from '@crystra/shell/wrappers'

/** Stands for a value while a command is parsed. Bash gives a private-use character no meaning. */
export const HOLE = '\uE000'

export type UnsafePart = [part: SyntaxNode | undefined, why: string]

export const RUN_AS_CODE = 'it would be run as code. Pass it as an argument or through "env"'
const AWK_PROGRAM = `awk would run it as code. Pass it with -v, as in awk -v x=\${{ … }} '… x …'`
export const NAMES_VARIABLE = 'it would name a variable'

const DECLARES = /^(declare|typeset|local|export|readonly)$/

export function isArithmetic(node: SyntaxNode): boolean {
  if (node.type === 'TestBinary') return /^-(eq|ne|lt|le|gt|ge)$/.test(node.operator)
  return node.type.startsWith('Arithmetic') && node.type !== 'ArithmeticFor'
}

/** A path is still the author's choice of program: ${{ inputs.dir }}/run.sh. */
function choosesProgram([name]: Word[]): Word[] {
  return name && !/^-|\//.test(name.text) ? [name] : []
}

/** Bash evaluates the subscript in a variable's name, so a name is code too. */
function variableNames(program: string, args: Word[]): Word[] {
  if (DECLARES.test(program))
    return args.filter(({ text, node }) => node?.type === 'Word' && text.split('=', 1)[0]?.includes(HOLE))
  if (/^(unset|mapfile|readarray)$/.test(program)) return args
  if (program === 'read')
    return [...splitOptions(args, /^-[ers]*[adinNptu]$/).operands, ...valuesOf(args, /^-[ers]*a$/)]
  if (program === 'printf') return valuesOf(splitOptions(args, /^-v$/).options, /^-v$/)
  return program === 'test' || program === '[' ? valuesOf(args, /^-v$/) : []
}

/** declare -i does arithmetic on a value, -n takes it for a name, and -a reads "(…)" in it as words to expand. */
function typedDeclarations(program: string, { args }: CommandNode): SyntaxNode[] {
  if (!DECLARES.test(program)) return []
  const flags = args.flatMap((arg) => (arg.type === 'Word' && arg.value.startsWith('-') ? arg.value : [])).join('')
  if (/[in]/.test(flags)) return [...args]
  return /[aA]/.test(flags) ? args.filter((arg) => arg.type === 'Word' || arg.value.type === 'Word') : []
}

export function inputText({ redirects }: CommandNode): SyntaxNode[] {
  return redirects.flatMap((part) => (part.type === 'Redirect' ? [] : part.type === 'HereDoc' ? part.body : part))
}

/** The text of an argument, a here-string or a here-document. */
export function textOf(part: SyntaxNode): string {
  if (part.type === 'Word') return toWord(part).text
  if (part.type === 'HereString') return part.target?.value ?? ''
  return 'text' in part ? part.text : ''
}

/** The parts of a command that it plainly prints. */
export function printedParts(command: CommandNode): SyntaxNode[] {
  const program = programOf(wordsOf(command))
  if (program === 'echo' || program === 'printf') return [...command.args]
  return program === 'cat' ? inputText(command) : []
}

/** The parts of a command that are code rather than data. */
export function evaluatedParts(command: CommandNode): UnsafePart[] {
  const words = wordsOf(command)
  const because = (parts: SyntaxNode[], why: string): UnsafePart[] => parts.map((part) => [part, why])
  const nodesOf = (some: Word[]): SyntaxNode[] => some.flatMap(({ node }) => node ?? [])
  return [
    ...because(
      nodesOf(choosesProgram(words)),
      'it would choose the program. Write its name, or a path that ends in it',
    ),
    ...because(
      typedDeclarations(programOf(words), command),
      'a declaration with -i, -n or -a evaluates it. Use a plain assignment',
    ),
    ...because(readsCodeFromInput(words) ? inputText(command) : [], RUN_AS_CODE),
    ...possibleCommands(words).flatMap((each) => {
      const program = programOf(each)
      const chosen = startedBy(each).flatMap((started) =>
        started.kind === 'command' && !wrapperOf(each)?.runsProjectTool ? choosesProgram(started.words) : [],
      )
      return [
        ...because(nodesOf([...chosen, ...codeIn(each)]), program.endsWith('awk') ? AWK_PROGRAM : RUN_AS_CODE),
        ...because(nodesOf(variableNames(program, each.slice(1))), NAMES_VARIABLE),
      ]
    }),
  ]
}

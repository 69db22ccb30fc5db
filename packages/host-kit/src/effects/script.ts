import { type Command, type ParameterExpansionPart, parse, type Redirect, type SyntaxNode } from 'unbash'
import { afterOptions, expand, isHarmlessVariable, OPERAND } from './arguments.ts'
import { HARMLESS, isReadingProgram } from './programs.ts'

/** Bounds the nesting, and so the stack. */
const MAX_LENGTH = 4000

export function isReadingScript(source: string): boolean {
  return source.length <= MAX_LENGTH && reads(parse(source))
}

const allRead = (nodes: readonly (SyntaxNode | undefined)[] = []): boolean =>
  nodes.every((node) => node === undefined || reads(node))

/** Syntax that is not listed is a write. Arithmetic is, since it runs commands that a variable's value holds. */
function reads(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'Script':
      return !node.errors?.length && allRead(node.commands)
    case 'Statement':
      return !node.background && reads(node.command)
    case 'AndOr':
    case 'Pipeline':
    case 'CompoundList':
      return allRead(node.commands)
    case 'Subshell':
    case 'BraceGroup':
      return reads(node.body)
    case 'If':
      return allRead([node.clause, node.then, ...node.elif, node.else])
    case 'Elif':
      return allRead([node.clause, node.then])
    case 'For':
      return isHarmlessVariable(node.name.text) && allRead(node.wordlist) && reads(node.body)
    case 'TestCommand':
      return reads(node.expression)
    case 'TestUnary':
      return /^-[defLnrswxz]$/.test(node.operator) && reads(node.operand)
    case 'Command':
      return commandReads(node)
    case 'Assignment':
      return isHarmlessVariable(node.name) && !node.index && reads(node.value)
    case 'Redirected':
      return allRead([node.command, ...node.redirects])
    case 'Redirect':
      return allRead([node.descriptor]) && redirectReads(node)
    case 'HereString':
      return allRead([node.descriptor, node.target])
    case 'HereDoc':
      return allRead([node.descriptor, node.body])
    case 'Word':
    case 'HereDocBody':
    case 'DoubleQuoted':
    case 'Glob':
    case 'BraceExpansion':
      return allRead(node.parts)
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return node.script !== undefined && reads(node.script)
    case 'ParameterExpansion':
      return parameterReads(node)
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
    case 'SimpleExpansion':
    case 'FileDescriptor':
      return true
    default:
      return false
  }
}

function parameterReads({ prefix, index, operation }: ParameterExpansionPart): boolean {
  if (prefix === '!' || index) return false
  if (!operation) return true
  const isPlain = operation.type === 'Remove' || (operation.type === 'Default' && !operation.operator.includes('='))
  // Inside double quotes, bash expands what single quotes in the operand seem to protect.
  return isPlain && !/[`']|\$[([]/.test(operation.operand.text) && reads(operation.operand)
}

function redirectReads({ operator, target }: Redirect): boolean {
  if (!target || !reads(target)) return false
  const [path = ''] = expand(target)
  if (operator === '<') return !path.startsWith(OPERAND) && !/^\/dev\/(?:tcp|udp)\//.test(path)
  return path === '/dev/null' || (operator.endsWith('&') && /^[012-]$/.test(path))
}

function commandReads({ name, prefix, suffix, args }: Command): boolean {
  return allRead([name, ...prefix, ...suffix]) && (!name || wordsRead([name, ...args].flatMap(expand)))
}

/** Looks through the programs that only start another. */
function wordsRead([name = '', ...args]: string[] = []): boolean {
  switch (name) {
    case 'env': {
      const rest = args.slice(args.findIndex((arg) => !isHarmlessVariable(/^(\w+)=/.exec(arg)?.[1] ?? '')))
      return args.length === 0 || wordsRead(rest)
    }
    case 'command':
      return args[0] === '-v' || wordsRead(args)
    case 'timeout':
      return /^[\d.]+[smh]?$/.test(args[0] ?? '') && wordsRead(args.slice(1))
    case 'sh':
    case 'bash':
      return args.length === 2 && args[0] === '-c' && isReadingInner(name, args[1] ?? '')
    case 'xargs': {
      // Its input becomes arguments, so the program must be safe with any.
      const rest = afterOptions(args, /^-(?:[0r]|[nLP]\d+|I\{\})$/, /^-[nLPdI]$/)
      const replacesName = args.some((arg, index) => arg === '-I' && args[index + 1] !== '{}')
      return rest !== undefined && !replacesName && HARMLESS.has(rest[0] ?? 'echo')
    }
    default:
      return isReadingProgram(name, args)
  }
}

/** `sh` may be dash, which reads these forms otherwise than bash does. */
function isReadingInner(shell: string, script: string): boolean {
  return !script.startsWith(OPERAND) && !(shell === 'sh' && /\$'|&>|\[\[/.test(script)) && isReadingScript(script)
}

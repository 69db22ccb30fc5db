import { type Command, type ParameterExpansionPart, parse, type Redirect, type SyntaxNode } from 'unbash'
import { isReadOnlyCall } from './effects.ts'
import { argumentsOf, isHarmlessVariable, OPERAND, toWord, type Word, wordsOf } from './words.ts'
import { startedBy, wrapperOf } from './wrappers.ts'

/** Bounds the nesting, and so the stack. */
const MAX_LENGTH = 4000

/** Whether a command line is proven to change nothing. Programs on PATH and git's own settings are trusted. */
export function isReadOnly(source: string): boolean {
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
  const [path = ''] = argumentsOf([toWord(target)])
  if (operator === '<') return !path.startsWith(OPERAND) && !/^\/dev\/(?:tcp|udp)\//.test(path)
  return path === '/dev/null' || (operator.endsWith('&') && /^[012-]$/.test(path))
}

function commandReads(node: Command): boolean {
  return allRead([node.name, ...node.prefix, ...node.suffix]) && (!node.name || wordsRead(wordsOf(node)))
}

/** Looks through the wrappers that add nothing to what they start. A program that is named by a path is not trusted. */
function wordsRead(words: Word[]): boolean {
  const [name, ...args] = words
  if (name?.kind !== 'literal' || name.text.includes('/')) return false
  const addsNothing = wrapperOf(words)?.addsNothing
  if (!addsNothing) return isReadOnlyCall(name.text, args)
  const [started] = startedBy(words)
  const [first] = started?.words ?? []
  const own = first && started?.kind === 'command' ? args.slice(0, args.indexOf(first)) : args
  if (!addsNothing(argumentsOf(own))) return false
  if (!started) return true
  return started.kind === 'command' ? wordsRead(started.words) : first?.kind === 'literal' && isReadOnly(first.text)
}

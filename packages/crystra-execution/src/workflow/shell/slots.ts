import { forEachChild, parse, type SyntaxNode } from 'unbash'
import { ValueError } from '../../errors.ts'
import { evaluatedWords, readsCodeFromInput } from './evaluators.ts'

/** Where a value stands in a command. `word` is bare and alone, where a list can become several words. */
export type Slot = 'word' | 'bare' | 'single' | 'double' | 'heredoc' | 'comment'

/** Stands for a value while the command is parsed. Bash gives a private-use character no meaning. */
export const HOLE = '\uE000'

const ARITHMETIC = 'bash arithmetic evaluates its text. Calculate inside ${{ }}, or compare with [ … ]'

/** The quoting that each value between `literals` is under. Throws where a value could not stay data. */
export function findSlots(literals: string[]): Slot[] {
  if (literals.some((literal) => literal.includes(HOLE)))
    throw new ValueError('The command holds the character U+E000.')
  const source = literals.join(HOLE)
  const holes = [...source.matchAll(new RegExp(HOLE, 'g'))].map(({ index }) => index)
  const slots = new Map<number, Slot>()
  const holesIn = ({ pos, end }: SyntaxNode): number[] => holes.filter((hole) => hole >= pos && hole < end)
  const refuseIn = (node: SyntaxNode | undefined, why: string): void => {
    if (node && holesIn(node).length > 0) throw new ValueError(`A value cannot stay data here: ${why}.`)
  }

  const visit = (node: SyntaxNode, parent: SyntaxNode | undefined, outer: Slot): void => {
    if (node.type === 'Script' && node.errors?.[0]) {
      throw new ValueError(`The command is not valid bash: ${node.errors[0].message}.`)
    }
    if (parent && holesIn(node).length === 0) return
    for (const [part, why] of unsafeParts(node)) refuseIn(part, why)
    const slot = slotOf(node, parent) ?? outer
    for (const hole of holesIn(node)) slots.set(hole, slot)
    forEachChild(node, (child) => visit(child, node, slot))
  }
  visit(parse(source), undefined, 'comment')
  return holes.map((hole) => slots.get(hole) ?? 'comment')
}

function slotOf(node: SyntaxNode, parent: SyntaxNode | undefined): Slot | undefined {
  if (node.type === 'Script') return 'comment'
  if (node.type === 'SingleQuoted') return 'single'
  if (node.type === 'DoubleQuoted') return 'double'
  if (node.type === 'HereDocBody') return 'heredoc'
  if (node.type !== 'Word') return undefined
  const takesManyWords = parent?.type === 'Command' || parent?.type === 'For' || parent?.type === 'ArrayValue'
  return takesManyWords && node.text === HOLE ? 'word' : 'bare'
}

/** The parts of a node in which bash, or the program that it starts, would read a value as code. */
function unsafeParts(node: SyntaxNode): [SyntaxNode | undefined, string][] {
  switch (node.type) {
    case 'ArithmeticExpansion':
    case 'ArithmeticCommand':
      return [[node, ARITHMETIC]]
    case 'ArithmeticFor':
      return [node.initialize, node.test, node.update].map((part) => [part, ARITHMETIC])
    case 'TestBinary':
      return /^-(eq|ne|lt|le|gt|ge)$/.test(node.operator) ? [[node, ARITHMETIC]] : []
    case 'TestUnary':
      return node.operator === '-v' ? [[node, 'it would name a variable']] : []
    case 'Assignment':
      return [[node.index, ARITHMETIC]]
    case 'ArrayValue':
      return node.elements.filter(({ text }) => text.startsWith('[')).map((word) => [word, ARITHMETIC])
    case 'ParameterExpansion':
      return [[node, 'it is inside ${…}. Pass it through "env" and use that variable']]
    case 'AnsiCQuoted':
    case 'LocaleString':
      return [[node, `it is inside $'…' or $"…". Use plain quotes`]]
    case 'BraceExpansion':
      return node.text.includes('..') ? [[node, 'it is inside {a..b}. Use seq, or "foreach"']] : []
    case 'CommandExpansion':
      return node.text.startsWith('`') ? [[node, 'it is inside backticks. Use $(…)']] : []
    case 'Function':
    case 'For':
      return [[node.name, 'it would be a name']]
    case 'Redirect':
      return node.operator.endsWith('&') ? [[node, 'it would name a file descriptor']] : []
    case 'HereDoc':
      return [
        [node.delimiter, 'it would end a here-document'],
        [node.delimiter?.quoted ? node.body : undefined, `it is inside <<'…'. Use an unquoted <<EOF, or "stdin"`],
      ]
    case 'Command': {
      const why = 'it would be run as code. Pass it as an argument or through "env"'
      const input = readsCodeFromInput(node) ? node.redirects.filter(({ type }) => type !== 'Redirect') : []
      const code = input.map((part) => (part.type === 'HereDoc' ? part.body : part))
      return [...evaluatedWords(node, HOLE), ...code].map((part) => [part, why])
    }
    default:
      return []
  }
}

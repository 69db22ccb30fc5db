import { readsCodeFromInput } from '@crystra/shell/code'
import { forEachChild, parse, type SyntaxNode } from '@crystra/shell/syntax'
import { wordsOf } from '@crystra/shell/words'
import { ValueError } from '../value-error.ts'
import {
  evaluatedParts,
  HOLE,
  isArithmetic,
  NAMES_VARIABLE,
  printedParts,
  RUN_AS_CODE,
  type UnsafePart,
} from './evaluators.ts'

/** Where a value stands in a command. `word` is bare and alone, where a list can become several words. */
export type Slot = 'word' | 'bare' | 'single' | 'double' | 'heredoc' | 'comment'

export interface Placement {
  slot: Slot
  /** Bash scans a here-document or arithmetic before it reads the quotes inside, so quoting is not enough there. */
  viaVariable?: true
}

/** A value that cannot stay data. `position` counts the command's values from 0. */
export class UnsafeValueError extends ValueError {
  readonly position: number

  constructor(position: number, why: string) {
    super(`A value cannot stay data here: ${why}.`)
    this.position = position
  }
}

interface Context extends Placement {
  /** Arithmetic evaluates its own text, and what a $(…) inside it prints. */
  evaluates?: 'text' | 'output'
}

const ARITHMETIC = 'bash arithmetic evaluates its text. Calculate inside ${{ }}, or compare with [ … ]'

/** The quoting that each value between `literals` is under. Throws where a value could not stay data. */
export function findSlots(literals: string[]): Placement[] {
  if (literals.some((literal) => literal.includes(HOLE)))
    throw new ValueError('The command holds the character U+E000.')
  const source = literals.join(HOLE)
  const offsets = [...source.matchAll(new RegExp(HOLE, 'g'))].map(({ index }) => index)
  const holesBefore = countBefore(offsets, source.length)
  const placements: Placement[] = offsets.map(() => ({ slot: 'comment' }))
  const holesIn = ({ pos, end }: SyntaxNode): [number, number] => [holesBefore[pos] ?? 0, holesBefore[end] ?? 0]
  const refuse = ([part, why]: UnsafePart): void => {
    const [first, end] = part ? holesIn(part) : [0, 0]
    if (first < end) throw new UnsafeValueError(first, why)
  }

  // Every node is visited: a here-document's body lies outside the range of the command that owns it.
  const visit = (node: SyntaxNode, parent: SyntaxNode | undefined, outer: Context): void => {
    if (node.type === 'Script' && node.errors?.[0]) {
      throw new ValueError(`The command is not valid bash: ${node.errors[0].message}.`)
    }
    const context = contextOf(node, parent, outer)
    unsafeParts(node).forEach(refuse)
    if (node.type === 'Command' && context.evaluates) for (const part of printedParts(node)) refuse([part, ARITHMETIC])
    let isLeaf = true
    forEachChild(node, (child) => {
      isLeaf = false
      visit(child, node, context)
    })
    if (!isLeaf) return
    const { evaluates, ...placement } = context
    if (evaluates === 'text') refuse([node, ARITHMETIC])
    placements.fill(placement, ...holesIn(node))
  }
  visit(parse(source), undefined, { slot: 'comment' })

  // What no node claimed is dropped, so it had better be in a comment.
  for (const [position, offset] of offsets.entries()) {
    if (placements[position]?.slot === 'comment' && source.lastIndexOf('#', offset) <= source.lastIndexOf('\n', offset))
      throw new UnsafeValueError(position, 'it is not part of a word')
  }
  return placements
}

/** For each place in a text, how many of the ascending `offsets` come before it. */
function countBefore(offsets: number[], length: number): Uint32Array {
  const counts = new Uint32Array(length + 1)
  for (const [index, offset] of offsets.entries())
    counts.fill(index + 1, offset + 1, (offsets[index + 1] ?? length) + 1)
  return counts
}

function contextOf(node: SyntaxNode, parent: SyntaxNode | undefined, outer: Context): Context {
  if (isArithmetic(node)) return { slot: 'bare', viaVariable: true, evaluates: 'text' }
  switch (node.type) {
    case 'Script':
      return { ...outer, slot: 'comment', evaluates: outer.evaluates && 'output' }
    case 'SingleQuoted':
      return { ...outer, slot: 'single' }
    case 'DoubleQuoted':
      return { ...outer, slot: 'double' }
    case 'HereDocBody':
      return { ...outer, slot: 'heredoc', viaVariable: true }
    case 'Word': {
      const takesManyWords = ['Command', 'For', 'Select', 'ArrayValue'].includes(parent?.type ?? '')
      return { ...outer, slot: takesManyWords && node.text === HOLE ? 'word' : 'bare' }
    }
    default:
      return outer
  }
}

/** The parts of a node in which bash, or the program that it starts, would read a value as code. */
function unsafeParts(node: SyntaxNode): UnsafePart[] {
  switch (node.type) {
    case 'TestUnary':
      return node.operator === '-v' ? [[node, NAMES_VARIABLE]] : []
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
      return node.text.includes('..') && !node.text.includes(',')
        ? [[node, 'it is inside {a..b}. Use seq, or "foreach"']]
        : []
    case 'CommandExpansion':
      return node.text.startsWith('`') ? [[node, 'it is inside backticks. Use $(…)']] : []
    case 'Function':
    case 'For':
    case 'Select':
    case 'Coproc':
      return [[node.name, 'it would be a name']]
    case 'Redirect':
      return node.operator.endsWith('&') ? [[node, 'it would name a file descriptor']] : []
    case 'HereDoc':
      return [
        [node.delimiter, 'it would end a here-document'],
        [node.delimiter?.quoted ? node.body : undefined, `it is inside <<'…'. Use an unquoted <<EOF, or "stdin"`],
      ]
    case 'Pipeline':
      return node.commands.flatMap((command, index) => {
        const next = node.commands[index + 1]
        if (command.type !== 'Command' || next?.type !== 'Command' || !readsCodeFromInput(wordsOf(next))) return []
        return printedParts(command).map((part): UnsafePart => [part, RUN_AS_CODE])
      })
    case 'Command':
      return evaluatedParts(node)
    default:
      return []
  }
}

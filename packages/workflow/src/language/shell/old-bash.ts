// macOS ships bash 3.2. Its `set -e` overlooks three kinds of failure, and it misreads some quoted values. What is done
// about that here changes nothing for a newer bash, so the same script serves both.
import { forEachChild, type SyntaxNode } from '@crystra/shell/syntax'
import type { CommandPiece } from './command.ts'

/** Text to put before and after a stretch of the script. */
export interface Wrapping {
  pos: number
  end: number
  before: string
  after: string
}

const SWITCHES_OFF = /\bset\s+(?:[-+]\w+\s+)*\+(?:\w*e|o\s+errexit)/
const DEFINES_FUNCTION = /\(\s*\)|\bfunction\s/
/** A command put before such text would change what it reads. */
const READS_STATUS = /\$\{?(?:\?|PIPESTATUS)/
/** The last part gives the status back without ending the script. */
const CHECK_OPENED = '; crystra_status=$?; [ "$crystra_opened" ]; (exit $crystra_status) && :; }'

/** Whether `child` is a condition, whose failure is an answer and ends nothing. */
export function isCondition(child: SyntaxNode, parent: SyntaxNode): boolean {
  if (parent.type === 'AndOr') return child !== parent.commands.at(-1)
  if (parent.type === 'Pipeline') return parent.prefixes.some(({ type }) => type === 'Negation')
  return 'clause' in parent && child === parent.clause
}

/** Whether anything could run after a command in it has failed. A function may hold several commands. */
function hasSequence(node: SyntaxNode, hasFunctions: boolean): boolean {
  if (node.type === 'Command') return hasFunctions && node.name !== undefined
  if (node.type === 'Script' && node.commands.length > 1) return true
  if (!['CommandExpansion', 'Script', 'Statement', 'Pipeline', 'AndOr'].includes(node.type)) return true
  let found = false
  forEachChild(node, (child) => void (found ||= hasSequence(child, hasFunctions)))
  return found
}

const opensFile = (node: SyntaxNode): boolean =>
  node.type === 'Redirect' && !node.operator.endsWith('&') && node.target?.text !== '/dev/null'

/** What makes bash 3.2 stop if `node`, which is no condition, fails. The outermost comes first. */
export function stopsFor(node: SyntaxNode, text: string): Wrapping[] {
  const { pos, end } = node
  // A `[[ … ]]` or `(( … ))` that is false.
  if (node.type === 'TestCommand' || node.type === 'ArithmeticCommand')
    return [{ pos, end, before: '{ ', after: ' || false; }' }]
  // A command that is not the last in `$(…)`.
  if (node.type === 'CommandExpansion' && node.text.startsWith('$(') && !READS_STATUS.test(node.text)) {
    const isNeeded = !SWITCHES_OFF.test(text) && hasSequence(node, DEFINES_FUNCTION.test(text))
    return isNeeded ? [{ pos: pos + 2, end: end - 1, before: 'set -e; ', after: '' }] : []
  }
  // A file that cannot be opened for a loop or a group.
  if (node.type === 'Redirected' && node.redirects.some(opensFile) && !READS_STATUS.test(text))
    return [
      { pos, end, before: '{ crystra_opened=; ', after: CHECK_OPENED },
      { pos, end: node.command.end, before: '{ crystra_opened=1; ', after: '; }' },
    ]
  return []
}

/** Bash marks text with these two bytes, and 3.2 doubles them inside `<(…)` and `name=(…)`. */
export const hasMarkerByte = (text: string): boolean => text.includes('\x01') || text.includes('\x7f')

/**
 * Whether a value has to be put in a variable first. Inside "$(…)", bash 3.2 loses track of quotes when it looks for
 * braces to expand, so it would take a quoted value apart. `before` is the command up to the value.
 */
export function misleadsOldBash(value: string, before: CommandPiece[]): boolean {
  if (hasMarkerByte(value)) return true
  if (!/[{}"'`\\]/.test(value)) return false
  const text = before.filter((piece) => typeof piece === 'string').join('')
  return text.includes('"') && text.lastIndexOf('$(') > text.indexOf('"')
}

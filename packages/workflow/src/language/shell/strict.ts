import { forEachChild, parse, type SyntaxNode } from '@crystra/shell/syntax'
import { programOf, wordsOf } from '@crystra/shell/words'
import { isCondition, stopsFor, type Wrapping } from './old-bash.ts'

const STRICT = 'set -eo pipefail; '
/** Without it, `$(a; b)` goes on after `a` fails. Bash has it from 4.4, and old-bash.ts does without it. */
const STRICT_INSIDE = 'shopt -s inherit_errexit 2>/dev/null || :; '

const ENDED_BY_SIGPIPE = 141
/** How xargs exits when a signal ended the program that it ran. */
const XARGS_SAW_SIGNAL = 125

/** A `run` step's command as rules, approvals and logs see it: the options that it runs under, then its own text. */
export function announcedScript(text: string): string {
  return `${STRICT}${text.includes('$(') ? STRICT_INSIDE : ''}${text}`
}

/**
 * The script that bash runs for a `run` step's command. It ends at the first command that fails, in any part of a
 * pipeline. A part that was only cut off by its reader, as `sort` is in `sort | head`, has not failed.
 */
export function strictScript(text: string): string {
  const insertions = /[|<>]|\[\[|[$(]\(/.test(text) ? insertionsIn(text) : []
  const script = insertions
    .sort((a, b) => a.offset - b.offset)
    .reduceRight((rest, { offset, addition }) => rest.slice(0, offset) + addition + rest.slice(offset), text)
  return announcedScript(script)
}

/**
 * Bash has no option for this, so each part that writes to a pipe runs in a subshell that looks at its status. A
 * closed socket raises SIGPIPE too, so the subshell also tries the pipe. `part || …` would switch off `set -e` inside it.
 */
const excuse = (status: number): string =>
  ` ( trap '[ $? != ${status} ] || { trap : PIPE; echo 2>/dev/null || exit 0; }' EXIT; ( `

function programIn(node: SyntaxNode): string | undefined {
  if (node.type === 'Redirected') return programIn(node.command)
  return node.type === 'Command' ? programOf(wordsOf(node)) : undefined
}

function excusesFor(part: SyntaxNode, parent: SyntaxNode, text: string): Wrapping[] {
  if (parent.type !== 'Pipeline' || !parent.commands.slice(0, -1).some((command) => command === part)) return []
  const program = programIn(part)
  // A `tee` that is cut off leaves its file short, which is a failure.
  if (program === 'tee' || !/^(?:[ \t]|\\\n)*\|/.test(text.slice(part.end))) return []
  const status = program === 'xargs' ? XARGS_SAW_SIGNAL : ENDED_BY_SIGPIPE
  return [{ pos: part.pos, end: part.end, before: excuse(status), after: ' ) )' }]
}

/** Those at one offset are listed in the order in which they must stand. */
function insertionsIn(text: string): { offset: number; addition: string }[] {
  const insertions: { offset: number; addition: string }[] = []
  const visit = (node: SyntaxNode, wrappings: Wrapping[], isInCondition: boolean): void => {
    // Where the text is not what the parser read, as in backticks with escapes, its offsets cannot be trusted.
    if (node.type === 'Script' && node.errors?.length) return
    if (node.type === 'CommandExpansion' && /^`.*\\/s.test(node.text)) return
    insertions.push(...wrappings.map(({ pos, before }) => ({ offset: pos, addition: before })))
    forEachChild(node, (child) => {
      const isExempt = isInCondition || isCondition(child, node)
      visit(child, [...excusesFor(child, node, text), ...(isExempt ? [] : stopsFor(child, text))], isExempt)
    })
    insertions.push(...wrappings.toReversed().map(({ end, after }) => ({ offset: end, addition: after })))
  }
  visit(parse(text), [], false)
  return insertions
}

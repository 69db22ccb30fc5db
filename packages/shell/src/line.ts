// What a command line runs and redirects, as far as its text tells.
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash'
import type { Change } from './programs/program.ts'
import { toWord, UNTOLD, type Word, wordsOf } from './words.ts'
import { DEEPEST, startedBy, wrapperOf } from './wrappers.ts'

export type Redirection = Change | { how: 'read'; word: Word }

export interface Invocation<Folder> {
  /** The program and its arguments. There are none for an assignment, or for the redirections of a compound command. */
  words: Word[]
  /** The files that the shell opens for it. */
  redirections: Redirection[]
  /** A `cd` may fail or be skipped, so it may run in any of these. The first is where it runs if none does. */
  folders: Folder[]
  /** It hands its work to the invocations that follow it, as `sudo` and `sh -c` do. */
  isWrapper: boolean
  /** It is started by a program such as `xargs`, with operands that only the run tells. */
  isFed: boolean
}

export interface CommandLine<Folder> {
  /** They are in the order of running, with those inside substitutions and behind wrappers. */
  invocations: Invocation<Folder>[]
  /** Part of it cannot be read: a syntax error, a program named by a variable, a script piped to a shell. */
  isOpaque: boolean
  /** It starts something with `&`, which may outlive the line. */
  hasBackground?: true
}

/** How the caller names folders. This package never looks at the disk. */
export interface Folders<Folder> {
  start: Folder
  /** Where a `cd` leads. Its target is of the kind `unknown` when only the run tells. */
  enter: (from: Folder, target: Word) => Folder
  exists: (folder: Folder) => boolean
}

/** What an invocation inherits from the wrappers around it. */
interface Context {
  depth: number
  isFed: boolean
  /** What comes next runs only if this succeeds. */
  isChecked?: boolean
}

const MOST_FOLDERS = 8
const BRANCHING = /^(?:AndOr|Pipeline|If|Elif|For|While|Case|Function)$/

function redirectionsOf(node: SyntaxNode): Redirection[] {
  return ('redirects' in node ? node.redirects : []).flatMap((redirect): Redirection[] => {
    if (redirect.type !== 'Redirect' || !redirect.target) return []
    const { operator, target } = redirect
    if (operator.endsWith('&') && /^[\d-]+$/.test(target.value)) return []
    const writing = operator === '<>' ? 'create' : operator.endsWith('>>') ? 'append' : 'replace'
    return [{ word: toWord(target), how: operator.includes('>') ? writing : 'read' }]
  })
}

/** The text of a command's here-document or here-string. */
function inputOf({ redirects }: Command): string | undefined {
  return redirects.flatMap((each) =>
    each.type === 'HereDoc' ? each.body.text : each.type === 'HereString' ? (each.target?.value ?? []) : [],
  )[0]
}

function folderNamedBy(args: Word[]): Word {
  const target = args.find(({ text }) => !/^(?:-[LP]|--)$/.test(text))
  return target && !target.text.startsWith('-') ? target : UNTOLD
}

export function readCommandLine<Folder>(
  source: string,
  { start, enter, exists }: Folders<Folder>,
): CommandLine<Folder> {
  const line: CommandLine<Folder> = { invocations: [], isOpaque: false }
  let folders = [start]

  function mayAlsoBeIn(others: Folder[]): void {
    const all = [...new Set([...folders, ...others])]
    folders = all.length > MOST_FOLDERS ? [...all.slice(0, 1), enter(start, UNTOLD)] : all
  }

  function changeFolder(target: Word, isChecked = false): void {
    const moves = folders.map((from) => ({ from, to: enter(from, target) }))
    folders = moves.map(({ to }) => to)
    mayAlsoBeIn(moves.flatMap(({ from, to }) => (isChecked || exists(to) ? [] : [from])))
  }

  function invoke(words: Word[], redirections: Redirection[], input: string | undefined, context: Context): void {
    const [name, ...args] = words
    const { isElsewhere, feedsOperands = false } = wrapperOf(words) ?? {}
    const started = isElsewhere ? [] : startedBy(words).filter(({ kind }) => kind !== 'code')
    const isWrapper = !feedsOperands && started.some((each) => each.words.length > 0 || input !== undefined)
    // In `sudo sort a > b`, it is `sort` whose output goes to the file.
    const handsOn = isWrapper && started[0]?.kind === 'command' && context.depth < DEEPEST
    line.invocations.push({
      words,
      redirections: handsOn ? [] : redirections,
      folders,
      isWrapper,
      isFed: context.isFed,
    })
    if (!name) return
    line.isOpaque ||= name.kind !== 'literal' && name.text !== '['
    if (/^(?:cd|pushd|popd)$/.test(name.text)) changeFolder(folderNamedBy(args), context.isChecked)

    const inside = { depth: context.depth + 1, isFed: context.isFed || feedsOperands }
    for (const { kind, words: inner } of started) {
      const script = inner.length > 0 ? inner.map(({ text }) => text).join(' ') : input
      if (script === undefined || context.depth === DEEPEST) line.isOpaque = true
      else if (kind === 'command') invoke(inner, handsOn ? redirections : [], input, inside)
      else {
        line.isOpaque ||= inner.some((word) => word.kind === 'unknown')
        visit(parse(script), inside)
      }
    }
  }

  function visit(node: SyntaxNode, context: Context): void {
    const before = folders
    const passed: Folder[] = []
    let index = 0
    forEachChild(node, (child) => {
      if (BRANCHING.test(node.type)) passed.push(...folders)
      const isChecked = node.type === 'AndOr' && node.operators[index++] === '&&' && !node.operators.includes('||')
      visit(child, { ...context, isChecked })
    })
    mayAlsoBeIn(passed)
    if (node.type === 'Script') line.isOpaque ||= Boolean(node.errors?.length)
    if (node.type === 'Statement' && node.background) line.hasBackground = true
    // A `cd` ends with its shell.
    if (node.type === 'Script' || node.type === 'Subshell') folders = before
    const redirections = redirectionsOf(node)
    if (node.type === 'Command') invoke(wordsOf(node), redirections, inputOf(node), context)
    else if (redirections.length > 0)
      line.invocations.push({ words: [], redirections, folders: before, isWrapper: false, isFed: context.isFed })
  }

  visit(parse(source), { depth: 0, isFed: false })
  return line
}

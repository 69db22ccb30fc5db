// What a command line runs and redirects, as far as its text tells.
import { homedir } from 'node:os'
import { basename, isAbsolute, resolve } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'
import { startedBy, type Word } from '@crystra/host-kit/wrappers'
import { type CommandArgument, forEachChild, parse, type SyntaxNode, type WordPart } from 'unbash'

export type { Word }

export interface Invocation {
  /** The program and its arguments. */
  words: Word[]
  /** Nothing after a `cd` to a folder that only the run tells. */
  cwd: string | undefined
}

export interface Redirection {
  operator: string
  target: Word
  cwd: string | undefined
}

export interface CommandLine {
  /** Those inside substitutions and behind wrappers too, each after its wrapper. */
  invocations: Invocation[]
  redirections: Redirection[]
  /** Part of it cannot be read: a syntax error, a program named by a variable, a script piped to a shell. */
  isOpaque: boolean
}

type Folder = string | undefined

const DEEPEST = 8
const MOST_FOLDERS = 8
const BRANCHING = /^(?:AndOr|Pipeline|If|Elif|For|While|Case|Function)$/
const PATTERNS = ['Glob', 'ExtendedGlob', 'BraceExpansion']

const isQuoted = (part: WordPart): boolean =>
  part.type === 'DoubleQuoted'
    ? part.parts.every(isQuoted)
    : ['Literal', 'SingleQuoted', 'AnsiCQuoted'].includes(part.type)

function toWord(word: CommandArgument): Word {
  if (word.type === 'Assignment') return { text: word.text, kind: 'unknown' }
  const open = (word.parts ?? []).filter((part) => !isQuoted(part))
  const kind = open.length === 0 ? 'literal' : open.every(({ type }) => PATTERNS.includes(type)) ? 'pattern' : 'unknown'
  return { text: /^~(?:\/|$)/.test(word.text) ? homedir() + word.value.slice(1) : word.value, kind }
}

export const programOf = ({ words }: Pick<Invocation, 'words'>): string => basename(words[0]?.text ?? '')

/** Nothing when only the run tells. A pattern stays one. */
export function pathOf({ text, kind }: Word, cwd: string | undefined): string | undefined {
  return kind === 'unknown' || text === '' || (cwd === undefined && !isAbsolute(text))
    ? undefined
    : resolve(cwd ?? '/', text)
}

/** A `cd` may fail or be skipped, so what follows it is given once for each folder that it may run in. */
export function readCommandLine(source: string, start: string): CommandLine {
  const line: CommandLine = { invocations: [], redirections: [], isOpaque: false }
  let folders: Folder[] = [start]
  const joinWith = (others: Folder[]): void => {
    const all = [...new Set([...folders, ...others])]
    folders = all.length > MOST_FOLDERS ? [undefined] : all
  }

  function changeFolder(target: Word | undefined, isChecked: boolean): void {
    const before = folders
    const isNamed = target?.kind === 'literal' && !target.text.startsWith('-')
    folders = before.map((cwd) => (isNamed ? pathOf(target, cwd) : undefined))
    joinWith(isChecked ? [] : before.filter((_, at) => !entryAt(`${folders[at]}/`)))
  }

  function invoke(words: Word[], input: string | undefined, depth: number, isChecked = false): void {
    const [name, target] = words
    if (!name) return
    for (const cwd of folders) line.invocations.push({ words, cwd })
    line.isOpaque ||= name.kind !== 'literal' && name.text !== '['
    if (/^(?:cd|pushd|popd)$/.test(name.text)) changeFolder(target, isChecked)
    for (const inner of startedBy(programOf({ words }), words.slice(1), input)) {
      if (inner === 'unknown' || depth === DEEPEST) line.isOpaque = true
      else if (Array.isArray(inner)) invoke(inner, input, depth + 1)
      else visit(parse(inner.script), depth + 1)
    }
  }

  /** `isChecked` when what comes next runs only if this succeeds. */
  function visit(node: SyntaxNode, depth: number, isChecked = false): void {
    const before = folders
    const passed: Folder[] = []
    let index = 0
    forEachChild(node, (child) => {
      if (BRANCHING.test(node.type)) passed.push(...folders)
      visit(child, depth, node.type === 'AndOr' && node.operators[index++] === '&&' && !node.operators.includes('||'))
    })
    joinWith(passed)
    if (node.type === 'Script') line.isOpaque ||= Boolean(node.errors?.length)
    // A `cd` ends with its shell.
    if (node.type === 'Script' || node.type === 'Subshell') folders = before
    if (node.type === 'Redirect' && node.target && !(node.operator.endsWith('&') && /^[\d-]+$/.test(node.target.value)))
      for (const cwd of folders) line.redirections.push({ operator: node.operator, target: toWord(node.target), cwd })
    if (node.type !== 'Command' || !node.name) return
    const [input] = node.redirects.flatMap((each) =>
      each.type === 'HereDoc' ? each.body.text : each.type === 'HereString' ? (each.target?.value ?? []) : [],
    )
    invoke([node.name, ...node.args].map(toWord), input, depth, isChecked)
  }

  visit(parse(source), 0)
  return line
}

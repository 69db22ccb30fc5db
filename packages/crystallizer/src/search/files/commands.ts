import { posix } from 'node:path'
import { startedBy } from '@crystra/host-kit/wrappers'
import { type Command, forEachChild, parse, type SyntaxNode, type Word } from 'unbash'
import { isFixed } from '../../evidence/lessons/command.ts'

/** A word of a command that may name a file. */
export interface Operand {
  /** With the quoting undone, from the folder where the command starts. */
  path: string
  /** The same, as the shell needs it. */
  source: string
  /** The shell leaves it as it is. */
  isPlain: boolean
}

/** A simple command, or the redirections of a compound one. */
export interface Invocation {
  program: string
  words: string[]
  operands: Operand[]
  /** The files that `>` empties. */
  outputs: Operand[]
  /** The files that `>>` adds to. */
  extended: Operand[]
  inputs: Operand[]
}

function operandOf(word: Word, folder: Operand | undefined): Operand {
  const isPlain = isFixed(word) && !/[*?[]/.test(word.text.replace(/"[^"]*"|'[^']*'|\\./g, ''))
  if (!folder || /^[/~]/.test(word.value)) return { path: word.value, source: word.text, isPlain }
  const path = posix.join(folder.path, word.value)
  return { path, source: `${folder.source}/${word.text}`, isPlain: isPlain && folder.isPlain }
}

/** The words of the program that does the work, behind any wrappers, or else the script that a shell is given. */
function unwrap(words: Word[]): Word[] | string {
  const [name, ...args] = words
  const program = posix.basename(name?.value ?? '')
  if (program === 'git') return args
  const given = args.map(({ value }) => ({ text: value, kind: 'literal' as const }))
  const [started] = startedBy(program, given, undefined)
  if (started === undefined || started === 'unknown') return words
  if (!Array.isArray(started)) return started.script
  // What `xargs` and `find` start has operands that only the run tells.
  const isWhole = started.length > 0 && started.at(-1) === given.at(-1)
  return isWhole ? unwrap(args.slice(-started.length)) : words
}

const wordsOf = ({ name, args }: Command): Word[] =>
  [name, ...args].filter((word): word is Word => word?.type === 'Word')

/** What a command line starts, in order, following each `cd`. */
export function invocationsOf(command: string, workdir?: string): Invocation[] {
  const found: Invocation[] = []
  let folder = workdir === undefined ? undefined : { path: workdir, source: `"${workdir}"`, isPlain: true }
  const visit = (node: SyntaxNode): void => {
    const outer = folder
    const inner = node.type === 'Command' ? unwrap(wordsOf(node)) : []
    const [name, ...words] = typeof inner === 'string' ? [] : inner
    const redirected = (operator: RegExp): Operand[] =>
      ('redirects' in node ? node.redirects : []).flatMap((redirect) =>
        redirect.type === 'Redirect' && redirect.target && operator.test(redirect.operator)
          ? operandOf(redirect.target, outer)
          : [],
      )
    forEachChild(node, visit)
    if (typeof inner === 'string') visit(parse(inner))
    if (node.type === 'Subshell' || typeof inner === 'string') folder = outer
    if (!('redirects' in node)) return
    const operands = words.map((word) => operandOf(word, outer))
    const program = posix.basename(name?.value ?? '')
    if (program === 'cd') folder = operands.at(-1)
    const [outputs, extended, inputs] = [redirected(/^(?:>\|?|&>)$/), redirected(/^&?>>$/), redirected(/^<$/)]
    found.push({ program, words: words.map(({ value }) => value), operands, outputs, extended, inputs })
  }
  visit(parse(command))
  return found
}

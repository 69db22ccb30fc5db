import { posix } from 'node:path'
import { type Command, forEachChild, parse, type SyntaxNode, type Word } from 'unbash'
import { isFixed } from '../lessons/command.ts'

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
  inputs: Operand[]
}

const WRAPPER = /^(?:sudo|env|command|time|nice|git)$/

function operandOf(word: Word, folder: Operand | undefined): Operand {
  const isPlain = isFixed(word) && !/[*?[]/.test(word.text.replace(/"[^"]*"|'[^']*'|\\./g, ''))
  if (!folder || /^[/~]/.test(word.value)) return { path: word.value, source: word.text, isPlain }
  const path = posix.join(folder.path, word.value)
  return { path, source: `${folder.source}/${word.text}`, isPlain: isPlain && folder.isPlain }
}

function wordsOf({ name, args }: Command): Word[] {
  const words = [name, ...args].filter((word): word is Word => word?.type === 'Word')
  const start = words.findIndex(({ value }) => !WRAPPER.test(value))
  return words.slice(Math.max(0, start))
}

/** What a command line starts, in order, following each `cd`. */
export function invocationsOf(command: string, workdir?: string): Invocation[] {
  const found: Invocation[] = []
  let folder = workdir === undefined ? undefined : { path: workdir, source: `"${workdir}"`, isPlain: true }
  const visit = (node: SyntaxNode): void => {
    const [outer, [name, ...words]] = [folder, node.type === 'Command' ? wordsOf(node) : []]
    const redirected = (operator: RegExp): Operand[] =>
      ('redirects' in node ? node.redirects : []).flatMap((redirect) =>
        redirect.type === 'Redirect' && redirect.target && operator.test(redirect.operator)
          ? operandOf(redirect.target, outer)
          : [],
      )
    forEachChild(node, visit)
    if (node.type === 'Subshell') folder = outer
    if (!('redirects' in node)) return
    const operands = words.map((word) => operandOf(word, outer))
    const program = posix.basename(name?.value ?? '')
    if (program === 'cd') folder = operands.at(-1)
    const [outputs, inputs] = [redirected(/^(?:>\|?|&>)$/), redirected(/^<$/)]
    found.push({ program, words: words.map(({ value }) => value), operands, outputs, inputs })
  }
  visit(parse(command))
  return found
}

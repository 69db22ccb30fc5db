import { posix } from 'node:path'
import { type Change, changesOf } from '@crystra/shell/effects'
import { type Redirection, readCommandLine } from '@crystra/shell/line'
import { isFixed, programOf, type Word } from '@crystra/shell/words'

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
  /** For git, this is its subcommand. */
  program: string
  words: string[]
  operands: Operand[]
  /** The files that `>` empties. */
  outputs: Operand[]
  /** The files that `>>` adds to. */
  extended: Operand[]
  inputs: Operand[]
  /** The paths that the program itself replaces, each with the files that it copies there. */
  replaced: (Pick<Change, 'isFolder'> & { file: Operand; sources?: Operand[] })[]
}

function operandOf(word: Word, folder: Operand | undefined): Operand {
  const { text, source } = word
  const isPlain = isFixed(word) && !/[*?[]/.test(source.replace(/"[^"]*"|'[^']*'|\\./g, ''))
  if (!folder || /^[/~]/.test(text)) return { path: text, source, isPlain }
  return {
    path: posix.join(folder.path, text),
    source: `${folder.source}/${source}`,
    isPlain: isPlain && folder.isPlain,
  }
}

function invocationOf(words: Word[], redirections: Redirection[], folder: Operand | undefined): Invocation {
  const toOperand = (word: Word): Operand => operandOf(word, folder)
  const redirected = (how: Redirection['how']): Operand[] =>
    redirections.filter((each) => each.how === how).map(({ word }) => toOperand(word))
  const own = programOf(words) === 'git' ? words.slice(1) : words
  return {
    program: programOf(own),
    words: own.slice(1).map(({ text }) => text),
    operands: own.slice(1).map(toOperand),
    outputs: redirected('replace'),
    extended: redirected('append'),
    inputs: redirected('read'),
    replaced: changesOf(words)
      .filter(({ how }) => how === 'replace')
      .map(({ word, sources, isFolder }) => ({ file: toOperand(word), sources: sources?.map(toOperand), isFolder })),
  }
}

/** The programs that do a command line's work, in order, following each `cd`. */
export function invocationsOf(command: string, workdir?: string): Invocation[] {
  const start = workdir === undefined ? undefined : { path: workdir, source: `"${workdir}"`, isPlain: true }
  const { invocations } = readCommandLine<Operand | undefined>(command, {
    start,
    enter: (from, target) => (target.source === '' ? start : operandOf(target, from)),
    exists: () => true,
  })
  return invocations
    .filter(({ isFed, isWrapper, redirections }) => !isFed && (!isWrapper || redirections.length > 0))
    .map(({ words, isWrapper, redirections, folders }) =>
      invocationOf(isWrapper ? [] : words, redirections, folders[0]),
    )
}

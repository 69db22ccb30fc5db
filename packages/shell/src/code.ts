// Which words of a command are run as code, for a caller that must keep values out of them.
import { literalWord, programOf, type Word } from './words.ts'
import { DEEPEST, startedBy, wrapperOf } from './wrappers.ts'

const MOST_INTERPRETERS = 20

function chainOf(words: Word[], depth = 0): Word[][] {
  const started = depth < DEEPEST ? startedBy(words).filter(({ kind }) => kind === 'command') : []
  return [words, ...started.flatMap((inner) => chainOf(inner.words, depth + 1))]
}

/**
 * The command, and then each command that it may start. A wrapper may have options that the table does not know, so an
 * interpreter counts wherever it stands among a wrapper's arguments.
 */
export function possibleCommands(words: Word[]): Word[][] {
  const chain = chainOf(words)
  const wrapping = chain.find((each) => wrapperOf(each) && !wrapperOf(each)?.isInterpreter) ?? []
  const places = wrapping.flatMap((word, at) => (wrapperOf([word])?.isInterpreter ? at : []))
  return [...chain, ...places.slice(0, MOST_INTERPRETERS).map((at) => wrapping.slice(at))]
}

/** The words that the program itself runs as a script or as code. */
export function codeIn(words: Word[]): Word[] {
  if (/^(?:let|alias)$/.test(programOf(words))) return words.slice(1)
  return startedBy(words).flatMap((started) => (started.kind === 'command' ? [] : started.words))
}

function runsInput(words: Word[]): boolean {
  return startedBy(words).some(({ kind, words: [first, ...rest] }) => {
    if (kind === 'command' || !first) return !first
    // The input goes on to the remote command, as in `ssh host bash`.
    return wrapperOf(words)?.isElsewhere && runsInput([literalWord(first.text.split(' ', 1)[0] ?? ''), ...rest])
  })
}

/** Whether the command starts an interpreter with no script, which then reads one from standard input. */
export function readsCodeFromInput(words: Word[]): boolean {
  return programOf(words) !== 'xargs' && possibleCommands(words).some(runsInput)
}

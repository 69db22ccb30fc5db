// A command line, with its folders and paths as they are on this machine.
import { isAbsolute, resolve } from 'node:path'
import { entryAt, expandHome } from '@crystra/host-kit/paths'
import { type CommandLine, readCommandLine } from '@crystra/shell/line'
import type { Word } from '@crystra/shell/words'

/** A folder is undefined after a `cd` to one that only the run tells. */
export type LocalCommandLine = CommandLine<string | undefined>

/** The word's text once the shell has put the home folder in place of an unquoted `~`. */
export const textOf = ({ text, source }: Word): string => (source.startsWith('~') ? expandHome(text) : text)

/** Nothing is returned when only the run tells. A pattern stays one. */
export function pathOf(word: Word, cwd: string | undefined): string | undefined {
  const text = textOf(word)
  const isUntold = word.kind === 'unknown' || text === '' || (cwd === undefined && !isAbsolute(text))
  return isUntold ? undefined : resolve(cwd ?? '/', text)
}

export function readLocalCommandLine(source: string, start: string): LocalCommandLine {
  return readCommandLine<string | undefined>(source, {
    start,
    enter: (from, target) => (target.kind === 'literal' ? pathOf(target, from) : undefined),
    exists: (folder) => folder !== undefined && entryAt(`${folder}/`) !== undefined,
  })
}

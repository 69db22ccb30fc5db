import { basename, isAbsolute } from 'node:path'
import { type Change, changesOf, unnamedChangesOf } from '@crystra/shell/effects'
import { inlineVariables } from '@crystra/shell/variables'
import { literalWord, programOf, type Word } from '@crystra/shell/words'
import { readLocalCommandLine, textOf } from '../sandbox/shell.ts'
import type { Step } from './change.ts'

/** A path to take a snapshot of. Naming too many is safe, since only what differs is recorded. */
export interface Target extends Pick<Change, 'word' | 'isDeep' | 'isSearch'> {
  cwd: string
  isDeletion?: boolean
  /** When the path is a folder, only these names in it are meant. */
  names?: Word[]
}

export interface Reach {
  targets: Target[]
  /** Why the call may change more than its targets. */
  gaps: string[]
  /** It may move a file, whose new place then holds the only copy. */
  mayMove?: boolean
  origin?: Step['origin']
}

export const fileTarget = (path: string, cwd: string): Target => ({ word: literalWord(path), cwd })

/** Nothing is returned when only the run tells the path. */
function targetOf({ word, how, isDeep, isSearch, sources }: Change, cwd: string | undefined): Target | undefined {
  const text = textOf(word)
  if (word.kind === 'unknown' || (cwd === undefined && !isAbsolute(text))) return undefined
  const names = sources?.every(({ kind }) => kind !== 'unknown')
    ? sources.map((source) => ({ ...source, text: basename(textOf(source)) }))
    : undefined
  return { word: { ...word, text }, cwd: cwd ?? '/', isDeep, isSearch, isDeletion: how === 'delete', names }
}

/** Where the text does not tell a known program's targets, the whole workspace is one. */
export function reachOf(command: string, start: string, workspace: string): Reach {
  const { invocations, isOpaque } = readLocalCommandLine(inlineVariables(command), start)
  const targets: Target[] = []
  const gaps = new Set<string>()
  let mayCopy = isOpaque

  function addWorkspace(isDeletion = false): void {
    targets.push({ ...fileTarget(workspace, '/'), isDeep: true, isSearch: true, isDeletion })
    gaps.add('anything outside the workspace or in .git')
  }

  for (const { words, redirections, folders } of invocations) {
    const changes = changesOf(words)
    const gap = unnamedChangesOf(words)
    if (gap) gaps.add(gap)
    // An archive is a copy too, and the program that made it may have removed the files in it.
    mayCopy ||=
      /^(?:cp|mv|ln|dd)$/.test(programOf(words)) || (gap !== undefined && changes.some(({ how }) => how === 'replace'))
    for (const change of [...changes, ...redirections.filter((each) => each.how !== 'read')]) {
      for (const target of folders.map((cwd) => targetOf(change, cwd))) {
        if (target?.word.text) targets.push(target)
        else if (!target && !change.isGuess) addWorkspace(change.how === 'delete')
      }
    }
  }
  if (isOpaque) addWorkspace()
  return {
    targets,
    gaps: [...gaps],
    origin: mayCopy ? 'copied' : undefined,
    mayMove: isOpaque || /\bmv\b/.test(command),
  }
}

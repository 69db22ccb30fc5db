import { isAbsolute } from 'node:path'
import { programOf, readCommandLine } from '../sandbox/shell.ts'
import type { Step } from './change.ts'
import { mayEscape } from './escapes.ts'
import { ANYWHERE, changedBy, changesGitItself, type Operand } from './programs.ts'
import { inlineVariables } from './variables.ts'

export interface Target extends Operand {
  cwd: string
}

export interface Reach {
  targets: Target[]
  /** Why the call may change more than its targets. */
  gaps: string[]
  /** It may move a file, whose new place then holds the only copy. */
  mayMove?: boolean
  origin?: Step['origin']
}

export const fileTarget = (path: string, cwd: string): Target => ({ word: { text: path, kind: 'literal' }, cwd })

/** Where the text does not tell a known program's targets, the whole workspace is one. */
export function reachOf(command: string, start: string, workspace: string): Reach {
  const { invocations, redirections, isOpaque } = readCommandLine(inlineVariables(command), start)
  const targets: Target[] = []
  const gaps = new Set<string>()

  function add(operand: Operand, cwd: string | undefined): void {
    const { kind, text } = operand.word
    if (kind !== 'unknown' && (cwd !== undefined || isAbsolute(text))) {
      if (text !== '') targets.push({ ...operand, cwd: cwd ?? '/' })
      return
    }
    targets.push({ ...fileTarget(workspace, '/'), isDeep: true, isSearch: true, isDeletion: operand.isDeletion })
    gaps.add('anything outside the workspace or in .git')
  }

  for (const { words, cwd } of invocations) {
    const program = programOf({ words })
    const operands = changedBy(program, words.slice(1))
    if (program === 'git' && changesGitItself(words.slice(1)))
      gaps.add(`git's index, branches and ${operands ? 'stash' : 'other files'}`)
    else if (!operands || mayEscape(program, words)) gaps.add(`what ${program} changed`)
    for (const operand of operands ?? []) add(operand, cwd)
  }
  for (const { operator, target, cwd } of redirections) if (operator.includes('>')) add({ word: target }, cwd)
  if (isOpaque) add({ word: ANYWHERE }, undefined)
  const mayCopy = isOpaque || invocations.some((each) => /^(?:cp|mv|ln|dd)$/.test(programOf(each)))
  return {
    targets,
    gaps: [...gaps],
    origin: mayCopy ? 'copied' : undefined,
    mayMove: isOpaque || /\bmv\b/.test(command),
  }
}

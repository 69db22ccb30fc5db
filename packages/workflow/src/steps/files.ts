// What `file` and `change` steps mean, wherever their files are: under DSH, without it, or in a trial.
import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import type { ChangeRequest, FileRequest, Outcome } from '../engine/protocol.ts'
import { changeFound, fileValue, type Found } from '../language/change/index.ts'

/** What a path held, or else the outcome of a read that was denied or went wrong. */
export type Look = { kind: 'seen'; found: Found } | Outcome

export interface Files {
  /** The workspace, where a relative path starts. */
  root: string
  look(path: string): Promise<Look>
  /** Replaces the file whole, or not at all. */
  write(path: string, content: string): Promise<Outcome>
}

/** The latest change of each file that is under way. */
const underWay = new Map<string, Promise<unknown>>()

/** Does a `file` step. */
export async function runFile({ path }: FileRequest, files: Files): Promise<Outcome> {
  try {
    const look = await lookAt(path, files)
    return look.kind === 'seen' ? { kind: 'done', value: fileValue(look.found) } : look
  } catch (error) {
    return { kind: 'failed', message: messageOf(error) }
  }
}

/** Does a `change` step. */
export function runChange({ path, edits }: ChangeRequest, files: Files): Promise<Outcome> {
  return inTurnFor(files.root, path, async () => {
    let change: ReturnType<typeof changeFound>
    try {
      const look = await lookAt(path, files)
      if (look.kind !== 'seen') return look
      change = changeFound(path, look.found, edits)
    } catch (error) {
      return { kind: 'failed', message: messageOf(error) }
    }
    const { content, value } = change
    const written = value.changed ? await files.write(path, content) : undefined
    return written && written.kind !== 'done' ? written : { kind: 'done', value }
  })
}

/** Changes of one file take turns, or the later write would drop the earlier one's edits. */
export async function inTurnFor(root: string, path: string, change: () => Promise<Outcome>): Promise<Outcome> {
  const file = resolve(root, path)
  const turn = (underWay.get(file) ?? Promise.resolve()).then(change, change)
  underWay.set(file, turn)
  const outcome = await turn.finally(() => underWay.get(file) === turn && underWay.delete(file))
  // A file is replaced whole or not at all, so a change that was seen to fail has left it as it was.
  return outcome.kind === 'failed' && !outcome.uncertain ? { ...outcome, hadNoEffect: true } : outcome
}

async function lookAt(path: string, files: Files): Promise<Look> {
  return path.trim() === '' ? { kind: 'failed', message: 'The path is empty.' } : files.look(path)
}

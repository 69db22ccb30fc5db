// turns.jsonl has one recorded turn a line: all that the model replied, in order.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Reply } from '../rig/index.ts'

/** Stands for the repository's absolute path, which differs from run to run. */
export const REPO = '<REPO>'

export type RecordedReply = { text: string } | { calls: { tool: string; args: object }[] }

export interface RecordedTurn {
  chore: string
  /** Of the case, from 0. */
  index: number
  request: string
  /** Whether the turn left what the ground truth does. */
  right: boolean
  replies: RecordedReply[]
}

/** A chore's turns, as they would be in the repository at `dir`. */
export function recordedTurns(chore: string, dir: string): RecordedTurn[] {
  return readFileSync(join(import.meta.dirname, 'turns.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line.replaceAll(REPO, dir)) as RecordedTurn)
    .filter((turn) => turn.chore === chore)
}

export const toReply = (reply: RecordedReply): Reply =>
  'text' in reply ? reply : { toolCalls: reply.calls.map(({ tool, args }) => ({ name: tool, args })) }

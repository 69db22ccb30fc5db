import type { Trace } from '../trace.ts'

/** A trace, with where it came from and what it cost. */
export interface Turn extends Trace {
  /** The same each time that the turn is read. */
  id: string
  /** A session's id, or `file:line`. */
  origin: string
  /** In milliseconds, where the record has it, since `at` cannot order two turns of one second. */
  time?: number
  /** `null` where the record does not say. */
  modelCalls: number | null
  tokens: number | null
  /** A workflow began it and the agent finished it. */
  wasHandedBack?: boolean
  /** It came from a file of traces, so it did not happen in this workspace. */
  isImported?: boolean
}

/** Why a turn teaches nothing. */
export type Omission =
  | 'cancelled or failed'
  | 'steered'
  | 'run by a workflow'
  | 'not a text request'
  | 'no tool call'
  | 'logged in part'
  | 'done in another folder'

export interface Reading {
  /** Oldest first. */
  turns: Turn[]
  leftOut: Partial<Record<Omission, number>>
}

const timeOf = ({ time, at }: Turn): number => time ?? Date.parse(at)

/** A forked session repeats its parent's turns, so each id counts once. */
export function gather(found: (Turn | Omission)[]): Reading {
  const turns = new Map<string, Turn>()
  const leftOut: Reading['leftOut'] = {}
  for (const item of found) {
    if (typeof item === 'string') leftOut[item] = (leftOut[item] ?? 0) + 1
    else if (!turns.has(item.id)) turns.set(item.id, item)
  }
  return { turns: [...turns.values()].toSorted((a, b) => timeOf(a) - timeOf(b)), leftOut }
}

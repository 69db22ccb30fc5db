import type { Event, Note, Question } from './protocol.ts'

export interface Usage {
  modelCalls: number
  inputTokens: number
  outputTokens: number
}

/** What the journal keeps of a run. The events alone decide its state; the rest is what happened around them. */
export type Entry =
  | Event
  | Note
  | Question
  | { type: 'start'; step: string; title: string }
  | { type: 'timer'; step: string }
  | { type: 'withdraw'; step: string }
  | ({ type: 'usage'; step: string } & Usage)

/** The entries of one commit. */
export interface Batch {
  /** Milliseconds since the epoch. */
  at: number
  /** The run's working time so far, which timers count. */
  workedMs: number
  entries: Entry[]
}

export function isEvent(entry: Entry): entry is Event {
  return entry.type === 'result' || entry.type === 'resume' || entry.type === 'cancel'
}

import { type Batch, isEvent } from './entries.ts'
import { Meter } from './meter.ts'
import type { Action, RunSpec } from './protocol.ts'
import { Scheduler } from './scheduler/index.ts'

export interface Replayed {
  scheduler: Scheduler
  meter: Meter
  workedMs: number
  /** For each open task whose start is in the journal, when it started. */
  begun: Map<string, Pick<Batch, 'at' | 'workedMs'>>
  /** The notes that a run makes before its first event, unless the journal has them. */
  unrecorded: Action[]
}

/** Brings a scheduler to where the journal left it. */
export function replay(spec: RunSpec, history: Iterable<Batch>): Replayed {
  const scheduler = new Scheduler(spec)
  const unrecorded = scheduler.advance().filter(({ type }) => type === 'note')
  const state: Replayed = { scheduler, meter: new Meter(), workedMs: 0, begun: new Map(), unrecorded }
  for (const batch of history) {
    state.unrecorded = []
    state.workedMs = batch.workedMs
    for (const entry of batch.entries) {
      if (isEvent(entry)) scheduler.advance(entry)
      if (entry.type === 'result' || entry.type === 'withdraw') state.begun.delete(entry.step)
      else if (entry.type === 'usage') state.meter.add(entry.step, entry)
      else if (entry.type === 'start' || entry.type === 'timer' || entry.type === 'question')
        state.begun.set(entry.step, batch)
    }
  }
  return state
}

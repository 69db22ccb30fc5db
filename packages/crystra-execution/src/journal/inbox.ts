import type { Store } from '@crystra/host-kit/store'
import type { Batch } from '../engine/entries.ts'
import type { Event, Question } from '../engine/protocol.ts'

/**
 * What a run would accept from a person now, worked out from its batches. Each question, and each cancellation, has a
 * slot of its own: the first event put there wins, and is never delivered twice.
 */
export class Slots {
  readonly questions = new Map<string, { slot: string; question: Question }>()
  private asked = 0
  private cancelled = 0

  get cancel(): string {
    return `cancel ${this.cancelled}`
  }

  follow({ entries }: Batch): this {
    for (const entry of entries) {
      if (entry.type === 'question')
        this.questions.set(entry.step, { slot: `question ${this.asked++}`, question: entry })
      else if (entry.type === 'result' || entry.type === 'withdraw') this.questions.delete(entry.step)
      else if (entry.type === 'cancel') this.cancelled++
    }
    return this
  }

  isOpen(slot: string, event: Event): boolean {
    return slot === (event.type === 'result' ? this.questions.get(event.step)?.slot : this.cancel)
  }
}

/** Nothing when this event took the slot, else the event that had it first. */
export function post(store: Store, key: number, slot: string, event: Event): Event | undefined {
  if (store.run('INSERT OR IGNORE INTO inbox VALUES (?, ?, ?)', key, slot, JSON.stringify(event)).changes > 0)
    return undefined
  const first = store.get<{ event: string }>('SELECT event FROM inbox WHERE run = ? AND slot = ?', key, slot)
  return first && store.parse<Event>(first.event, 'an answer')
}

/** The events that people have posted, in order. */
export function posted(store: Store, key: number): { slot: string; event: Event }[] {
  return store
    .all<{ slot: string; event: string }>('SELECT slot, event FROM inbox WHERE run = ? ORDER BY rowid', key)
    .map(({ slot, event }) => ({ slot, event: store.parse<Event>(event, 'an answer') }))
}

export function undelivered(store: Store, key: number, slots: Slots): Event[] {
  return posted(store, key).flatMap(({ slot, event }) => (slots.isOpen(slot, event) ? event : []))
}

import type { Batch } from './entries.ts'
import type { Event, Question } from './protocol.ts'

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

import type { Delivery, Proof } from './contract.ts'

/** What a session's log says that matters to a delivery. */
export type Step =
  | { kind: 'splice'; seq: number; queue: string; start: number; removed: number; ids: string[]; isCancel: boolean }
  | { kind: 'entered'; seq: number; id: string }
  | { kind: 'answered'; seq: number }
  | { kind: 'turn-ended' }

/** `claimed` has left the inbox for a step that has not begun. If its turn ends first, it is `nowhere` again. */
export type Place = 'nowhere' | 'inbox' | 'claimed' | 'history' | 'consumed'

export const MESSAGE_PREFIX = 'coordination:'

export const messageIdOf = (recordId: string, sessionId: string): string => `${MESSAGE_PREFIX}${recordId}:${sessionId}`

/** Follows each message through a log. A splice removes by position, so the queues are replayed. */
export class Trail {
  private readonly queues = new Map<string, string[]>()
  private readonly found = new Map<string, { place: Place; proof: Proof }>()
  /** Those whose place the next answer or end of a turn changes. */
  private readonly moving = new Set<string>()

  follow(step: Step): void {
    if (step.kind === 'splice') {
      const queue = this.queues.get(step.queue) ?? []
      this.queues.set(step.queue, queue)
      for (const id of queue.splice(step.start, step.removed, ...step.ids))
        this.move(id, step.isCancel ? 'nowhere' : 'claimed', step.isCancel ? { cancelledSeq: step.seq } : {})
      for (const id of step.ids) this.move(id, 'inbox', { inboxSeq: step.seq })
    } else if (step.kind === 'entered') {
      this.move(step.id, 'history', { historySeq: step.seq })
    } else {
      for (const id of this.moving) {
        if (step.kind === 'answered' && this.placeOf(id) === 'history')
          this.move(id, 'consumed', { consumedSeq: step.seq })
        else if (this.placeOf(id) === 'claimed') this.move(id, 'nowhere', {})
      }
    }
  }

  placeOf(id: string): Place {
    return this.found.get(id)?.place ?? 'nowhere'
  }

  findingOf(id: string): Omit<Delivery, 'sessionId'> {
    const { place, proof } = this.found.get(id) ?? { place: 'nowhere', proof: {} }
    return { state: place === 'nowhere' ? 'pending' : place === 'consumed' ? 'acknowledged' : 'delivered', proof }
  }

  private move(id: string, place: Place, proof: Proof): void {
    if (!id.startsWith(MESSAGE_PREFIX)) return
    this.found.set(id, { place, proof: { ...this.found.get(id)?.proof, ...proof } })
    if (place === 'claimed' || place === 'history') this.moving.add(id)
    else this.moving.delete(id)
  }
}

/** The places in the log that show where a message is. */
export interface Proof {
  inboxSeq?: number
  cancelledSeq?: number
  historySeq?: number
  consumedSeq?: number
  reason?: string
}

/** A crash or an exit counts as `ended`; `stopped` is a person's doing. */
export type Ending = 'ended' | 'stopped' | 'failed'

/** What a session's log says that matters to a delivery. */
export type Step =
  | { kind: 'splice'; seq: number; queue: string; start: number; removed: number; ids: string[]; isCancel: boolean }
  | { kind: 'entered'; seq: number; id: string }
  | { kind: 'answered'; seq: number }
  | { kind: 'turn-began'; seq: number }
  | { kind: 'turn-ended'; ending: Ending; error?: string }

/** `claimed` has left the inbox for a step that has not begun. If its turn ends first, it is `nowhere` again. */
export type Place = 'nowhere' | 'inbox' | 'claimed' | 'history' | 'consumed'

/** Follows each message through a log. A splice removes by position, so the queues are replayed. */
export class Trail {
  /** The latest turn. The host may leave a stopped one without an ending. */
  turn: { start: number; ending?: Ending } = { start: -1 }
  private readonly queues = new Map<string, string[]>()
  private readonly found = new Map<string, { place: Place; proof: Proof }>()
  /** Those whose place the next answer or end of a turn changes. */
  private readonly moving = new Set<string>()

  private readonly prefix: string

  /** Only messages whose ids begin so are followed. */
  constructor(prefix: string) {
    this.prefix = prefix
  }

  follow(step: Step): void {
    if (step.kind === 'splice') {
      const queue = this.queues.get(step.queue) ?? []
      this.queues.set(step.queue, queue)
      for (const id of queue.splice(step.start, step.removed, ...step.ids))
        this.move(id, step.isCancel ? 'nowhere' : 'claimed', step.isCancel ? { cancelledSeq: step.seq } : {})
      for (const id of step.ids) this.move(id, 'inbox', { inboxSeq: step.seq, cancelledSeq: undefined })
    } else if (step.kind === 'entered') {
      this.move(step.id, 'history', { historySeq: step.seq })
    } else {
      if (step.kind === 'turn-began') this.turn = { start: step.seq }
      if (step.kind === 'turn-ended') this.turn.ending = step.ending
      for (const id of this.moving) {
        if (step.kind === 'answered' && this.placeOf(id) === 'history')
          this.move(id, 'consumed', { consumedSeq: step.seq, reason: undefined })
        else if (this.placeOf(id) === 'claimed') this.move(id, 'nowhere', {})
        else if (step.kind === 'turn-ended' && step.error) this.move(id, 'history', { reason: step.error })
      }
    }
  }

  placeOf(id: string): Place {
    return this.found.get(id)?.place ?? 'nowhere'
  }

  proofOf(id: string): Proof {
    return this.found.get(id)?.proof ?? {}
  }

  private move(id: string, place: Place, proof: Proof): void {
    if (!id.startsWith(this.prefix)) return
    this.found.set(id, { place, proof: { ...this.found.get(id)?.proof, ...proof } })
    if (place === 'claimed' || place === 'history') this.moving.add(id)
    else this.moving.delete(id)
  }
}

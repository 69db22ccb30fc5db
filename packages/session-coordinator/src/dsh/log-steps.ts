import { isScripted } from '@crystra/host-kit/dsh/scripted-turns'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { Step, Trail } from '../trail.ts'

function stepOf({ type, seq, data }: SessionEvent): Step | undefined {
  if (type === 'user/message') return { kind: 'entered', seq, id: data.id }
  if (type === 'turn/end') return { kind: 'turn-ended' }
  if (type === 'assistant/message') return isScripted(data.message) ? undefined : { kind: 'answered', seq }
  if (type !== 'agent/inbox/spliced') return undefined
  const { target: queue, start, removedCount: removed = 0, inserted, outcome } = data
  return {
    kind: 'splice',
    seq,
    queue,
    start,
    removed,
    ids: inserted.map(({ id }) => id),
    isCancel: outcome === 'canceled',
  }
}

export function follow(trail: Trail, events: readonly SessionEvent[]): Trail {
  for (const event of events) {
    const step = stepOf(event)
    if (step) trail.follow(step)
  }
  return trail
}

import { isScripted } from './scripted-turns.ts'
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session'
import type { Step, Trail } from '../trail.ts'

function endingOf(reason: TurnEndReason): Step {
  if (reason.kind === 'error') {
    // A workflow that failed says nothing of the model.
    const isModels = !reason.error.code.startsWith('CRYSTRA_')
    return isModels
      ? { kind: 'turn-ended', ending: 'failed', error: `Its turn failed: ${reason.error.code}` }
      : { kind: 'turn-ended', ending: 'ended' }
  }
  const isStopped = reason.kind === 'blocked' || (reason.kind === 'aborted' && reason.reason.kind !== 'disposed')
  return { kind: 'turn-ended', ending: isStopped ? 'stopped' : 'ended' }
}

function stepOf({ type, seq, data }: SessionEvent): Step | undefined {
  if (type === 'user/message') return { kind: 'entered', seq, id: data.id }
  if (type === 'turn/start') return { kind: 'turn-began', seq }
  if (type === 'turn/end') return endingOf(data.reason)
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

export function follow<Own extends Trail>(trail: Own, events: readonly SessionEvent[]): Own {
  for (const event of events) {
    const step = stepOf(event)
    if (step) trail.follow(step)
  }
  return trail
}

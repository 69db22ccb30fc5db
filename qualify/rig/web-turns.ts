export interface SessionEvent {
  type: string
  seq: number
  data: Record<string, unknown>
}

export interface Turn {
  /** The text of the turn's last assistant message. */
  text: string
  reason: { kind: string; error?: { code: string; message: string } }
  /** From `turn/start` to `turn/end`. */
  events: SessionEvent[]
}

interface Message {
  content: { type: string; text?: string }[]
  source: { kind: string; rpcId?: string }
}

/** The finished turns that ended after the event numbered `seq`. */
export function turnsEndedAfter(seq: number, events: SessionEvent[]): Turn[] {
  const turns: Turn[] = []
  let start = 0
  for (const [index, event] of events.entries()) {
    if (event.type === 'turn/start') start = index
    if (event.type !== 'turn/end' || event.seq <= seq) continue
    const own = events.slice(start, index + 1)
    turns.push({ text: finalText(own), reason: event.data.reason as Turn['reason'], events: own })
  }
  return turns
}

/** A turn that was stopped before its first step logs no message, and is taken for the prompt's own. */
export function answersPrompt(turn: Turn, rpcId: string): boolean {
  const messages = turn.events.filter(({ type }) => type === 'user/message')
  return messages.length === 0 || messages.some(({ data }) => (data.source as Message['source']).rpcId === rpcId)
}

export function lastSeq(events: SessionEvent[]): number {
  return events.at(-1)?.seq ?? -1
}

function finalText(events: SessionEvent[]): string {
  const message = events.findLast(({ type }) => type === 'assistant/message')?.data.message as Message | undefined
  return (message?.content ?? []).flatMap((block) => (block.type === 'text' ? block.text : [])).join('')
}

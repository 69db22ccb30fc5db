import type { JsonObject } from '@crystra/host-kit/json'
import { type Entry, listAt, objectAt, textAt, wordsOf } from './calls.ts'
import { cite, excerpt } from './excerpt.ts'

/** How a reply that Crystra gave in the model's place begins. host-kit's `isScripted` would load the host. */
const SCRIPTED = 'Crystra is handling this turn; no model is called.'

function spokenIn({ type, data }: Entry): string {
  const { content } = objectAt(data.message)
  const isReal = type === 'assistant/message' && !textAt(objectAt(listAt(content)[0]).text).startsWith(SCRIPTED)
  return isReal ? wordsOf(content).trim() : ''
}

export function lastReplyOf(entries: Entry[]): JsonObject | undefined {
  const last = entries.findLast(spokenIn)
  return last && { text: excerpt(spokenIn(last), 4000), evidence: cite(last.seq) }
}

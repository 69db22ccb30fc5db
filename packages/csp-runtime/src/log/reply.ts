import type { JsonObject } from '@crystra/host-kit/json'
import { SCRIPTED_MARK } from '@crystra/host-kit/scripted-mark'
import { type Entry, listAt, objectAt, textAt, wordsOf } from './calls.ts'
import { cite, excerpt } from './excerpt.ts'

function spokenIn({ type, data }: Entry): string {
  const { content } = objectAt(data.message)
  const isReal = type === 'assistant/message' && !textAt(objectAt(listAt(content)[0]).text).startsWith(SCRIPTED_MARK)
  return isReal ? wordsOf(content).trim() : ''
}

export function lastReplyOf(entries: Entry[]): JsonObject | undefined {
  const last = entries.findLast(spokenIn)
  return last && { text: excerpt(spokenIn(last), 4000), evidence: cite(last.seq) }
}

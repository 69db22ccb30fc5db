import { isObject, type Json } from '@crystra/host-kit/json'
import type { Turn } from './turn.ts'

type Use = [spelling: string, origin: string]

function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value]
  if (Array.isArray(value)) return value.flatMap(textsIn)
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => [key, ...textsIn(item)]) : []
}

function findClash(uses: Use[], fold: (spelling: string) => string): string | undefined {
  const first = new Map<string, Use>()
  for (const [spelling, origin] of uses) {
    const earlier = first.get(fold(spelling))
    if (!earlier) first.set(fold(spelling), [spelling, origin])
    else if (earlier[0] !== spelling) return [...new Set([earlier[1], origin])].join(' and ')
  }
  return undefined
}

function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

function wordsOf({ request, calls, origin }: Turn): Use[] {
  const text = textsIn([request, calls.map(({ args }) => args)]).join('\n')
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? []
  return words.filter((word) => /\P{ASCII}/u.test(word)).map((word) => [word, origin])
}

/**
 * Spellings that look alike and keep turns from matching. They are reported, not merged, since they can name two files
 * or two tools; and not quoted, since a word can be a secret.
 */
export function describeLookalikes(turns: Turn[]): string[] {
  const tools = turns.flatMap(({ calls, origin }) => calls.map(({ tool }): Use => [tool, origin]))
  const tool = findClash(tools, foldName)
  const word = findClash(turns.flatMap(wordsOf), (spelling) => spelling.normalize())
  return [
    tool && `${tool}: two tool names differ only in case, width or punctuation, so they count as two tools.`,
    word &&
      `${word}: a word has its accent once as part of the letter (NFC) and once as a separate character (NFD), so it counts as two words. If they are one, save the file in one form.`,
  ].flatMap((message) => message ?? [])
}

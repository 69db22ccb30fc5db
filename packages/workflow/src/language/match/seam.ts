import type { Token } from './compile.ts'
import { isWordKind } from './fold.ts'
import { isQuoteEdge, type Message } from './message.ts'

/** Whether `before` may end and `after` begin at this position: spacing is ignored, but no word is cut in two. */
export function isSeam(message: Message, at: number, before: Token, after: Token): boolean {
  const { text, kinds, starts, ends } = message
  if (at >= text.length || text[at - 1] === ' ') return false
  const gap = (starts[at] ?? 0) - (ends[at - 1] ?? 0)
  // Both sides come from one character, such as ß or an emoji.
  if (gap < 0) return false
  if (gap > 0 || text[at] === ' ' || isQuoteEdge(message, at)) return true

  const left = kinds[at - 1]
  const right = kinds[at]
  const betweenSlots = before.kind === 'slot' && after.kind === 'slot'
  if (betweenSlots && before.shapeless && after.shapeless) return false
  if (left === 'unspaced' || right === 'unspaced') return true
  if (left === right && isWordKind(left)) return false
  if (after.glued) return true
  // The phrase has a space here and the message has none: fine after `note:`, not in `how-to-guide`.
  return !betweenSlots && !isWordKind(before.kind === 'literal' ? left : right)
}

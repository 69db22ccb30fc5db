import type { Json } from '@crystra/host-kit/json'
import type { Slot, Token } from './compile.ts'
import { pieceBetween, type Message, type Piece } from './message.ts'
import { isSeam } from './seam.ts'
import type { Now } from './types.ts'

export interface Binding {
  slot: Slot
  piece: Piece
  value: Json
}
/** One way in which a message fits a phrase. */
export type Reading = Binding[]

/** The work left for one message, in characters read. Below zero, readings may have been missed. */
export interface Budget {
  left: number
}

const COST_OF_A_SPLIT = 4

/** Up to two readings with different values: a second is all it takes to show ambiguity. */
export function fit(tokens: Token[], message: Message, now: Now, budget: Budget): Promise<Reading[]> {
  const { text } = message
  const known = new Map<number, Reading[]>()

  async function readFrom(index: number, from: number): Promise<Reading[]> {
    const token = tokens[index]
    if (!token) return [[]]
    const start = text[from] === ' ' ? from + 1 : from
    if (token.kind === 'literal') {
      const end = start + token.folded.length
      return text.startsWith(token.folded, start) && canEnd(token, index, end) ? readFrom(index + 1, end) : []
    }
    const key = index * (text.length + 1) + start
    const readings = known.get(key) ?? (await readSlot(token, index, start))
    known.set(key, readings)
    return readings
  }

  async function readSlot(slot: Slot, index: number, start: number): Promise<Reading[]> {
    const readings: Reading[] = []
    for (const end of possibleEnds(tokens[index + 1], start)) {
      if ((budget.left -= COST_OF_A_SPLIT) < 0) break
      const piece = canEnd(slot, index, end) ? pieceBetween(message, start, end) : undefined
      if (!piece) continue
      // The rest comes first: it is remembered, while reading a value can be dear.
      const rests = await readFrom(index + 1, end)
      if (rests.length === 0) continue
      budget.left -= piece.text.length
      const value = await slot.read(piece, now)
      if (value === undefined) continue
      for (const rest of rests) {
        const reading = [{ slot, piece, value }, ...rest]
        if (readings.every((other) => !haveSameValues(other, reading))) readings.push(reading)
        if (readings.length === 2) return readings
      }
    }
    return readings
  }

  function* possibleEnds(next: Token | undefined, start: number): Generator<number> {
    if (!next) {
      yield* message.valueEnds.filter((end) => end > start)
    } else if (next.kind === 'slot') {
      for (let end = start + 1; end < text.length; end++) yield end
    } else {
      for (let at = text.indexOf(next.folded, start + 1); at >= 0; at = text.indexOf(next.folded, at + 1)) {
        yield text[at - 1] === ' ' ? at - 1 : at
      }
    }
  }

  function canEnd(token: Token, index: number, end: number): boolean {
    const next = tokens[index + 1]
    return next ? isSeam(message, end, token, next) : end >= message.literalEnd
  }

  return readFrom(0, 0)
}

export function haveSameValues(one: Reading, other: Reading): boolean {
  return (
    one.length === other.length &&
    one.every(({ slot, value }) => other.some((binding) => binding.slot.name === slot.name && binding.value === value))
  )
}

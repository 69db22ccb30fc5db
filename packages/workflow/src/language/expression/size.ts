// How large a value is when it is written out. A part that it holds twice counts twice, but is measured only once.
import { formatBytes } from '@crystra/host-kit/text'
import type { Optional } from '@marcbachmann/cel-js'
import { LIMITS } from '../limits.ts'
import { ValueError } from '../value-error.ts'

/** What each item of a list and each entry of a mapping adds to the characters that it holds. */
export const ITEM_SIZE = 8
/** Measuring a smaller value again is quicker than remembering it. */
const WORTH_REMEMBERING = 1024

/** An expression has passed one of its limits. */
export class LimitError extends ValueError {}

const measured = new WeakMap<object, { size: number; levels: number }>()
/** The deepest level that the measurement under way has reached. */
let deepest = 0

/** No JSON value has a method. Asking for one spares a run with no expression from loading the library. */
const isOptional = (value: object): value is Optional => typeof (value as Optional).hasValue === 'function'

function reach(level: number): void {
  if (level > LIMITS.valueDepth) throw new LimitError(`a value nests more than ${LIMITS.valueDepth} levels deep`)
  deepest = Math.max(deepest, level)
}

function measure(value: unknown, level: number): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  if (value instanceof Uint8Array) return value.length
  if (isOptional(value)) return value.hasValue() ? measure(value.value(), level) : 0
  const known = measured.get(value)
  if (known) {
    reach(level + known.levels)
    return known.size
  }
  const deepestBeside = deepest
  deepest = 0
  reach(level + 1)
  let size = 0
  if (Array.isArray(value)) for (const item of value) size += ITEM_SIZE + measure(item, level + 1)
  else {
    for (const [key, item] of value instanceof Map ? value : Object.entries(value))
      size += ITEM_SIZE + String(key).length + measure(item, level + 1)
  }
  if (size >= WORTH_REMEMBERING) measured.set(value, { size, levels: deepest - level })
  reach(deepestBeside)
  return size
}

export const sizeOf = (value: unknown): number => measure(value, 0)

/** Refuses a size that is over the limit. Ask before making a value that could be far larger than its parts. */
export function allowedSize(size: number): number {
  if (size <= LIMITS.valueSize) return size
  throw new LimitError(
    `a value grows past the limit of ${formatBytes(LIMITS.valueSize)}. Keep data of that size in a file, and work on it with a command`,
  )
}

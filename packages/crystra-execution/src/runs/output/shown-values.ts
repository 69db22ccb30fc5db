import { type Json, mapStrings } from '@crystra/host-kit/json'
import { formatBytes, shorten } from '@crystra/host-kit/text'
import type { Batch } from '@crystra/workflow/engine/entries'
import { sizeOf } from '@crystra/workflow/language/expression/size'
import type { Hiding } from './line-reader.ts'

const KEPT_CHARACTERS = 200_000
const LARGE_VALUES_IN_ALL = 8 * 1024 * 1024
const SMALL_VALUE = 2000

export function hideIn(text: string, { secrets, redact }: Hiding): string {
  const masked = secrets.maskWhole(text)
  return secrets.mask(redact?.(masked) ?? masked)
}

/** A note's error quotes output, and only people read it. The error that later steps get is in the result, and stays. */
export function redactErrors(batch: Batch, { redact }: Hiding): Batch {
  const entries = batch.entries.map((entry) =>
    entry.type === 'note' && entry.error ? { ...entry, error: redact?.(entry.error) ?? entry.error } : entry,
  )
  return { ...batch, entries }
}

/** Gives what people may see of the value of a `set` or `workflow` step. A very large one becomes shortened text. */
export function shownValue(value: Json, hiding: Hiding): Json {
  if (typeof value === 'string') return hideIn(shorten(value, KEPT_CHARACTERS), hiding)
  const size = JSON.stringify(value).length
  // JSON would put a text's lines on one, where the rules for secrets read them less well.
  const hideInLines = (text: string): string => (text.includes('\n') ? hideIn(text, hiding) : text)
  const json = JSON.stringify(mapStrings(value, hideInLines), null, 1)
  if (size > KEPT_CHARACTERS) return shownValue(json, hiding)
  // The whole is judged too, since a key such as "password" says what its value is.
  const hidden = hideIn(json, hiding)
  try {
    return JSON.parse(hidden) as Json
  } catch {
    return hidden
  }
}

/** Gives `shownValue` for one run. A loop can make thousands of large values, and showing them all would stall it. */
export function valueKeeper(hiding: Hiding): (value: Json) => Json {
  let left = LARGE_VALUES_IN_ALL
  return (value) => {
    let size: number
    try {
      size = sizeOf(value)
    } catch {
      return '(A value that nests too deeply to keep.)'
    }
    if (size > SMALL_VALUE && size > left) return `(A value of ${formatBytes(size)}, which is not kept.)`
    if (size > SMALL_VALUE) left -= size
    return shownValue(value, hiding)
  }
}

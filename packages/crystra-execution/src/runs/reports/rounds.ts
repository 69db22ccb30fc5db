import type { Bundle } from '@crystra/workflow/language/bundle'
import { plannedStep } from '@crystra/workflow/language/planned-step'

/** Drops the round of each `until` from a step's path. The index of a `foreach` stays, since each item is other work. */
export function withoutRounds(bundle: Bundle, path: string): string {
  return path.replace(/\[\d+\]/g, (index, offset: number) =>
    plannedStep(bundle, path.slice(0, offset))?.file.until === undefined ? index : '',
  )
}

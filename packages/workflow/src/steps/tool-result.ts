import { formatBytes } from '@crystra/host-kit/text'
import type { Outcome } from '../engine/protocol.ts'
import { LIMITS } from '../language/limits.ts'

/** DSH's grep gives these words in place of such a line. */
export const UNDECODABLE_LINE = '(line is not valid UTF-8)'

/** Fails a tool's call whose result is too large to keep. */
export function boundedResult(outcome: Outcome): Outcome {
  if (outcome.kind !== 'done' || JSON.stringify(outcome.value).length <= LIMITS.outputBytes) return outcome
  return { kind: 'failed', message: `The result is over ${formatBytes(LIMITS.outputBytes)}.`, uncertain: true }
}

import { UsageError } from '@crystra/host-kit/errors'
import type { RunRecord } from '../../store/runs.ts'

/** The profile that is recorded for a run that began without DSH. */
export const NO_PROFILE = ''

/** A run that began under DSH keeps that profile's sandbox and rules to its end. */
export function checkBeganWithoutHost({ id, start: { profile } }: RunRecord): void {
  if (profile === NO_PROFILE) return
  throw new UsageError(
    `${id} began under DSH, in the profile "${profile}", and keeps that sandbox and those rules. Leave out --no-host.`,
  )
}

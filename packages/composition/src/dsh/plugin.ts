import { dirname } from 'node:path'
import { offerChecks } from '@crystra/host-kit/dsh/checks'
import type { Context } from '@deepseek-ai/cordis'
import { alteredMembers } from '../pins.ts'

const name = 'dsh-crystra'

/** The members have rows of their own. This one vouches for their bytes. */
export function apply(ctx: Context): void {
  offerChecks(ctx, name, {
    more() {
      const altered = alteredMembers(dirname(import.meta.dirname))
      const cure = 'Remove dsh-crystra from the profile, and add its tarball again.'
      return altered.length === 0
        ? [{ check: 'digests', status: 'READY', detail: 'Every member matches its pin.' }]
        : altered.map((member) => ({
            check: 'digests',
            status: 'DEGRADED',
            detail: `${member} differs from its pin.`,
            cure,
          }))
    },
  })
}

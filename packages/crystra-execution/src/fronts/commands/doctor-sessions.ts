// Doctor's findings about the sessions that a later DSH would refuse, and their repair.
import { dirname } from 'node:path'
import type { Finding } from '@crystra/host-kit/finding'
import { requirePerson } from '@crystra/host-kit/person'
import { indent, plural } from '@crystra/host-kit/text'
import { surveySessions } from '../../sessions/find-refused.ts'
import { type Repair, repairSessions } from '../../sessions/repair.ts'
import type { Front } from './front.ts'

const CHECK = 'sessions'

function findingOf(repair: Repair): Finding {
  const check = `session ${repair.id}`
  if ('backup' in repair) return { check, status: 'READY', detail: `Repaired. The log as it was is ${repair.backup}` }
  return {
    check,
    status: 'DEGRADED',
    detail: `Could not repair ${repair.file}: ${repair.error}`,
    cure: 'Remove that cause, then run again: crystra doctor --repair-sessions',
  }
}

export async function examineSessions({ crystra }: Front, shouldRepair: boolean): Promise<Finding[]> {
  if (shouldRepair) requirePerson('repair sessions')
  const { sound, refused, unreadable } = await surveySessions(dirname(crystra.folder))
  // A damaged log is no fault of Crystra's set-up, so it is named and changes no status.
  const unchecked = unreadable.map(({ file, cause }) => `\n${indent(`Not checked: ${file}: ${cause}.`)}`).join('')
  const others: Finding = {
    check: CHECK,
    status: 'READY',
    detail: `Checked ${plural(sound, 'session')} with nothing of Crystra's that a later DSH refuses.${unchecked}`,
  }
  if (refused.length === 0) return [others]
  if (shouldRepair) return [...repairSessions(refused).map(findingOf), others]
  const lines = refused.map(({ file, faults }) => `${file}: ${faults.join('; ')}`)
  return [
    {
      check: CHECK,
      status: 'NEEDS_CONFIGURATION',
      detail: `A later DSH cannot open ${plural(refused.length, 'session')} that an earlier Crystra wrote in:\n${indent(lines.join('\n'))}${unchecked}`,
      cure: 'Quit DSH, then run this in a terminal. It keeps a backup of each log: crystra doctor --repair-sessions',
    },
  ]
}

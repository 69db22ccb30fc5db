import { readFileSync } from 'node:fs'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { writeAtomically } from '@crystra/host-kit/files'
import { saveReceivedTask } from '@crystra/host-kit/received-tasks'
import { decodeLog, encodeLog } from '@crystra/host-kit/session-log/log-file'
import { type RefusedSession, revisionOf } from './find-refused.ts'
import { mendLog } from './mend-log.ts'
import { hostsRunningIn } from './running-hosts.ts'

export type Repair = { id: string; file: string } & ({ backup: string } | { error: string })

function requireNoHost(home: string): void {
  const pids = hostsRunningIn(home)
  if (pids.length > 0)
    throw new UsageError(
      `DSH is running in ${home} (process ${pids.join(', ')}), and may hold these sessions. Quit it, then run in a terminal: crystra doctor --repair-sessions`,
    )
}

/** The log is replaced last, so a crash at any point loses nothing. Gives the backup's path. */
function repairLog({ home, file }: RefusedSession): string {
  const revision = revisionOf(file)
  const bytes = readFileSync(file)
  const { lines, tornEnd } = decodeLog(file, bytes)
  const mended = mendLog(lines)
  // DSH reads only the log's own name in a session's folder.
  const backup = `${file}.before-repair-${new Date().toISOString().replace(/\D/g, '')}`
  writeAtomically(backup, bytes, { isNew: true })
  for (const [messageId, state] of mended.tasks) saveReceivedTask(home, messageId, state)
  const repaired = encodeLog(file, { lines: mended.lines, tornEnd })
  requireNoHost(home)
  if (revisionOf(file) !== revision) throw new Error('something wrote to it meanwhile, so it was left as it is')
  writeAtomically(file, repaired)
  return backup
}

/** Rewrites each log so that a later DSH opens it. One that fails is left as it was, and does not stop the others. */
export function repairSessions(sessions: RefusedSession[]): Repair[] {
  for (const home of new Set(sessions.map((session) => session.home))) requireNoHost(home)
  return sessions.map((session) => {
    const { id, file } = session
    try {
      return { id, file, backup: repairLog(session) }
    } catch (error) {
      return { id, file, error: messageOf(error) }
    }
  })
}

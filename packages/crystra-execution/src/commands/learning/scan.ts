import { dirname } from 'node:path'
import { readSessions, type SessionReading } from '../../turns/sessions.ts'
import type { Reader } from '../front.ts'

/** Fewer sessions than this are read before anyone would wonder. */
const PROGRESS_STEP = 50

/** Reads the workspace's sessions, and tells how far it is and which it could not read. */
export async function scanSessions({ crystra, catalog, program, tell }: Reader): Promise<SessionReading> {
  const reading = await readSessions(dirname(crystra.folder), catalog.workspace, (done, total) => {
    // Chat shows nothing until the command has ended.
    if (program === 'crystra' && done % Math.max(PROGRESS_STEP, Math.ceil(total / 10)) === 0)
      tell(`Reading sessions: ${done} of ${total}`)
  })
  for (const { file, error } of reading.damaged) tell(`Skipped the session ${file}: ${error}.`)
  return reading
}

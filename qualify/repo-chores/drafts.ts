import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, type ReplyHandler } from '../rig/index.ts'

/** A model's drafts depend on what it was shown, so each way of teaching has a folder of its own. */
export function draftsFolder(lessons: number, isLate: boolean): string {
  const setting = lessons === 3 ? (isLate ? 'late' : 'three-turns') : lessons === 1 && !isLate && 'one-turn'
  if (!setting) throw new Error('Drafts are recorded only for three turns, for --lessons 1, and for --late with three.')
  return join(import.meta.dirname, 'drafts', setting)
}

/** Answers a chore's nth drafting request with CHORE-n.yaml. Without that file, it answers as a provider that fails. */
export function recordedDrafter(folder: string, chore: string): ReplyHandler {
  let requests = 0
  return () => {
    const file = join(folder, `${chore}-${++requests}.yaml`)
    if (!existsSync(file)) return { status: 400, error: `There is no recorded draft ${file}` }
    return { toolCalls: [call('structured_output', { workflow: readFileSync(file, 'utf8') })] }
  }
}

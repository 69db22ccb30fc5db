import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { readLog } from './log-file.ts'
import { turnsOfSession } from './session-turns.ts'
import { gather, type Omission, type Reading, type Turn } from './turn.ts'

const LOG_NAMES = ['session.jsonl.zstd', 'session.jsonl']

export interface SessionReading extends Reading {
  sessions: number
  damaged: { file: string; error: string }[]
}

/** Where DSH keeps a workspace's sessions. Two workspaces may share the folder. */
export function sessionsFolder(dshHome: string, workspace: string): string {
  const escape = (char: string): string => `~${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
  const slug = workspace
    .replace(/[/\\:]+/g, '-')
    .replace(/[^\w.-]/g, escape)
    .replace(/^-+/, '')
  return join(dshHome, 'sessions', `--${slug.slice(0, 251) || 'root'}--`)
}

function logsIn(folder: string): string[] {
  const sessions = existsSync(folder) ? readdirSync(folder).toSorted() : []
  return sessions.flatMap(
    (id) => LOG_NAMES.map((name) => join(folder, id, name)).find((file) => existsSync(file)) ?? [],
  )
}

/** Reads the logs themselves, so it needs no host and never disturbs a live session. */
export async function readSessions(
  dshHome: string,
  workspace: string,
  onProgress: (done: number, total: number) => void = () => {},
): Promise<SessionReading> {
  const files = logsIn(sessionsFolder(dshHome, workspace))
  const sessions: (Turn | Omission)[][] = []
  const damaged: SessionReading['damaged'] = []
  for (const [index, file] of files.entries()) {
    try {
      const { header, events } = await readLog(file)
      if (header.cwd === workspace && header.origin !== 'subagent')
        sessions.push(turnsOfSession(header.id, workspace, events))
    } catch (error) {
      damaged.push({ file, error: messageOf(error) })
    }
    onProgress(index + 1, files.length)
  }
  return { ...gather(sessions.flat()), sessions: sessions.length, damaged }
}

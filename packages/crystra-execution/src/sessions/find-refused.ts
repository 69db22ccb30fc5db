// Finds the sessions that a later DSH would refuse because of Crystra. It reads the logs themselves, and needs no host.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setImmediate as nextTick } from 'node:timers/promises'
import { messageOf } from '@crystra/host-kit/errors'
import { writeAtomically } from '@crystra/host-kit/files'
import { sessionHomesOf } from '@crystra/host-kit/home'
import { decodeLog, latestLogAmong } from '@crystra/host-kit/session-log/log-file'
import { type Fault, mendLog } from './mend-log.ts'

export interface RefusedSession {
  /** The name of its folder, which is its id. */
  id: string
  home: string
  file: string
  faults: Fault[]
}

export interface SessionSurvey {
  sound: number
  refused: RefusedSession[]
  unreadable: { file: string; cause: string }[]
}

/** The number changes whenever a new kind of fault is looked for. */
const SOUND_LOGS = 'sound-sessions-1.json'

function foldersIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name))
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).toSorted()
  } catch {
    // It is a stray file, or it is gone.
    return []
  }
}

/** The logs of a home, or of one workspace's folder in it, that no later DSH has opened and put in a later format. */
export function firstFormatLogsIn(home: string, onlyFolder?: string): string[] {
  return (onlyFolder ? [onlyFolder] : foldersIn(join(home, 'sessions'))).flatMap(foldersIn).flatMap((folder) => {
    const latest = latestLogAmong(namesIn(folder))
    return latest?.version === 0 ? join(folder, latest.name) : []
  })
}

/** It changes whenever the file does. */
export function revisionOf(file: string): string {
  const { dev, ino, size, ctimeNs } = statSync(file, { bigint: true })
  return [dev, ino, size, ctimeNs].join(':')
}

function readRevisions(path: string): Set<string> {
  try {
    return new Set(JSON.parse(readFileSync(path, 'utf8')) as string[])
  } catch {
    return new Set()
  }
}

/** A log that was sound is remembered, and read again only once it has changed. */
export async function surveySessions(dshHome: string): Promise<SessionSurvey> {
  const memory = join(dshHome, 'crystra', SOUND_LOGS)
  const known = readRevisions(memory)
  const sound: string[] = []
  const refused: RefusedSession[] = []
  const unreadable: SessionSurvey['unreadable'] = []
  for (const home of sessionHomesOf(dshHome))
    for (const file of firstFormatLogsIn(home)) {
      try {
        const revision = revisionOf(file)
        const faults = known.has(revision) ? [] : mendLog(decodeLog(file, readFileSync(file)).lines).faults
        if (faults.length > 0) refused.push({ id: basename(dirname(file)), home, file, faults })
        else sound.push(revision)
        // In chat this runs inside DSH, which has to stay responsive.
        if (!known.has(revision)) await nextTick()
      } catch (error) {
        unreadable.push({ file, cause: messageOf(error) })
      }
    }
  try {
    if (sound.some((revision) => !known.has(revision))) writeAtomically(memory, JSON.stringify(sound))
  } catch {
    // In a home that cannot be written, the next survey only takes longer.
  }
  return { sound: sound.length, refused, unreadable }
}

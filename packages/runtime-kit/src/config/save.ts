// Saves a change to settings.yaml by editing its text, since DSH would write the whole file anew and drop comments.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { writeAtomically } from '@crystra/host-kit/files'
import type { JsonObject } from '@crystra/host-kit/json'
import { entryAt, realPathOf } from '@crystra/host-kit/paths'
import { mergeInto } from '@crystra/workflow/language/change/merge'

const LOCK_TRIES = 100
const LOCK_WAIT_MS = 20

/** DSH holds the same lock while it saves. */
async function takeLock(lock: string): Promise<void> {
  mkdirSync(dirname(lock), { recursive: true, mode: 0o700 })
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    try {
      return writeFileSync(lock, `${process.pid}\n`, { flag: 'wx', mode: 0o600 })
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
      await sleep(LOCK_WAIT_MS)
    }
  }
  throw new Error(`Another program holds ${lock}. If none is saving, delete that file.`)
}

export async function saveSettings(path: string, patch: JsonObject): Promise<void> {
  const lock = `${path}.lock`
  try {
    await takeLock(lock)
    try {
      // The file may be a link into the user's dotfiles, and stays one.
      const file = realPathOf(path)
      const before = entryAt(file)
        ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
        : ''
      const after = mergeInto(path, before, patch)
      if (after !== before) writeAtomically(file, after)
    } finally {
      rmSync(lock, { force: true })
    }
  } catch (error) {
    throw new UsageError(`Nothing was saved in ${path}: ${messageOf(error)}`)
  }
}

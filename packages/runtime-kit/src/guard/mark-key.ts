import { randomBytes } from 'node:crypto'
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Below the home. The sandbox denies this folder to the model. */
export const SECRETS_FOLDER = 'crystra/redaction'
const KEY_BYTES = 32

function readKey(path: string): Buffer {
  const key = readFileSync(path)
  if (key.length !== KEY_BYTES) throw new Error(`${path} is damaged. Delete it, and a new one is made.`)
  return key
}

/** The home's key for the tags of marks. It is made at first use, and two processes that start together get the same. */
export function loadMarkKey(home: string): Buffer {
  const path = join(home, SECRETS_FOLDER, 'key')
  try {
    return readKey(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
  }
  const draft = `${path}.${process.pid}`
  mkdirSync(join(home, SECRETS_FOLDER), { recursive: true, mode: 0o700 })
  writeFileSync(draft, randomBytes(KEY_BYTES), { mode: 0o600, flush: true })
  try {
    // Unlike a rename, a link fails where another process was first.
    linkSync(draft, path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  } finally {
    rmSync(draft)
  }
  return readKey(path)
}

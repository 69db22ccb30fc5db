// The folders in which trials keep their copies.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive } from '@crystra/host-kit/processes'

export function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true })
  } catch {
    // An overlay leaves a folder with no permissions behind, and so may a command.
    execFileSync('chmod', ['-R', 'u+rwx', folder])
    rmSync(folder, { recursive: true, force: true })
  }
}

/** A trial that was interrupted leaves its copy behind, with the small ignored files such as .env. */
export function removeAbandonedCopies(folder: string): void {
  const trials = join(folder, 'trials')
  for (const name of existsSync(trials) ? readdirSync(trials) : [])
    if (!isAlive(parseInt(name))) remove(join(trials, name))
}

/** `folder` is Crystra's, in DSH's home. */
export function newScratchIn(folder: string): string {
  removeAbandonedCopies(folder)
  mkdirSync(join(folder, 'trials'), { recursive: true, mode: 0o700 })
  return realpathSync(mkdtempSync(join(folder, 'trials', `${process.pid}-`)))
}

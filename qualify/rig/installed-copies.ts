// Most test files begin with the same install, which takes over a second. Within one run it is made once, and copied.
import { execFile } from 'node:child_process'
import { existsSync, globSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { SCRATCH } from './environment.ts'

const FOLDER_VARIABLE = 'CRYSTRA_INSTALLED_COPIES'
const ORIGIN_FILE = 'copied-from'
/** pnpm writes the full paths of the profile and of its store into these. */
const FILES_WITH_PATHS = 'dsh/profiles/*/node_modules/{.modules.yaml,.pnpm-workspace-state-*.json,.bin/*}'

/** Vitest calls this before the first test, and what it returns after the last. */
export function setup(): () => void {
  const folder = mkdtempSync(join(SCRATCH, 'crystra-installed-'))
  process.env[FOLDER_VARIABLE] = folder
  return () => rmSync(folder, { recursive: true, force: true })
}

const copy = (from: string, to: string): Promise<unknown> => promisify(execFile)('cp', ['-a', `${from}/.`, to])

/** Fills a rig's folder by `install`, or from the copy of an earlier rig that had the same `name`. */
export async function installOrCopy(root: string, name: string, install: () => Promise<void>): Promise<void> {
  const folder = process.env[FOLDER_VARIABLE]
  if (!folder) return install()
  const kept = join(folder, name)
  if (existsSync(kept)) {
    await copy(kept, root)
    const origin = readFileSync(join(root, ORIGIN_FILE), 'utf8')
    for (const file of globSync(join(root, FILES_WITH_PATHS)))
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll(origin, root))
    return
  }

  await install()
  const unfinished = mkdtempSync(`${kept}-`)
  await copy(root, unfinished)
  writeFileSync(join(unfinished, ORIGIN_FILE), root)
  try {
    renameSync(unfinished, kept)
  } catch (error) {
    // Another worker may have kept the same install meanwhile.
    if (!existsSync(kept)) throw error
  }
}

// Deleting a workflow ends its adoption. Switching to a git branch that lacks it does not.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Adoptions } from '../../store/adoptions.ts'
import { notedPathOf } from '../../store/folders.ts'
import type { Catalog } from './catalog.ts'

const GIT_TIMEOUT_MS = 10_000
/** A folder's time is coarse, so a change that follows another this closely may not move it. */
const SETTLING_MS = 2000

/** Gives what a git command that only reads prints, which is nothing outside a repository. */
function askGit(workspace: string, args: string[]): string {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, GIT_ALLOW_PROTOCOL: 'none' }
  const options = { cwd: workspace, env, encoding: 'utf8', timeout: GIT_TIMEOUT_MS } as const
  const { status, stdout } = spawnSync('git', ['--literal-pathspecs', ...args], options)
  return status === 0 ? stdout.trim() : ''
}

function gitFactsOf(workspace: string, name: string) {
  const paths = ['yaml', 'yml'].map((extension) => `.crystra/workflows/${name}.${extension}`)
  const finds = (...args: string[]): boolean => askGit(workspace, [...args, '--', ...paths]) !== ''
  return {
    isOnThisBranch: () => finds('ls-tree', 'HEAD'),
    wasEverCommitted: () => finds('rev-list', '-1', '--all'),
    wasDeletedSince: (time: string) =>
      finds('log', '-1', '--format=%H', '--no-show-signature', '--no-renames', '--diff-filter=D', `--since=${time}`),
  }
}

/** In the middle of a checkout, the files and the branch do not agree yet. */
function isGitAtWork(workspace: string): boolean {
  const lock = askGit(workspace, ['rev-parse', '--git-path', 'index.lock'])
  return lock !== '' && existsSync(resolve(workspace, lock))
}

function isBrokenLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink() && !existsSync(path)
  } catch {
    return false
  }
}

/**
 * Whether a missing file can be taken for a deleted one. It cannot where the workspace has been renamed, or where a disk
 * that is not mounted has left an empty folder or a broken link in its place.
 */
function isWithinReach({ workspace, roots, folders }: Catalog): boolean {
  const [own, crystraFolder] = roots
  if ([...roots, ...folders].some(isBrokenLink)) return false
  return existsSync(own) || notedPathOf(crystraFolder, workspace) === workspace
}

/**
 * Ends the adoption of each workflow whose file was deleted. A file that left with a switch of branches is only away,
 * and keeps its adoption if it comes back on a branch that has not deleted it meanwhile.
 */
export function endAdoptionsOfDeleted(adoptions: Adoptions, catalog: Catalog): void {
  const { workspace } = catalog
  const adopted = adoptions.whereabouts(workspace)
  if (adopted.length === 0 || !isWithinReach(catalog)) return
  const present = new Set(catalog.names().map((name) => name.normalize()))
  for (const { name, adoptedAt, isAway } of adopted) {
    const git = gitFactsOf(workspace, name)
    const isPresent = present.has(name.normalize())
    const hasLeft = !isPresent && isAway === 0
    const hasReturned = isPresent && isAway === 1
    if (!hasLeft && !hasReturned) continue
    const isSwitch = hasLeft
      ? isGitAtWork(workspace) || (!git.isOnThisBranch() && git.wasEverCommitted())
      : git.isOnThisBranch() && !git.wasDeletedSince(adoptedAt)
    if (isSwitch) adoptions.setAway(workspace, name, hasLeft)
    else if (hasLeft || !isGitAtWork(workspace)) adoptions.revoke(workspace, name)
  }
}

/** Changes when a workflow file comes or goes. There is none just after a change, when it cannot be trusted. */
export function stampOfFolders({ folders }: Catalog): string | undefined {
  const times = folders.map((folder) => (existsSync(folder) ? statSync(folder).ctimeMs : 0))
  return times.every((time) => Date.now() - time > SETTLING_MS) ? times.join() : undefined
}

// Lets git work where its own folder lies outside the workspace: in a subfolder, a linked worktree or a submodule.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import type { Mask } from '@crystra/host-kit/confinement/mounts'
import { entryAt, isInside, realPathOf } from '@crystra/host-kit/paths'
import type { GitWatch } from './git-watch.ts'

export interface Repository {
  /** The top folder of the checkout. */
  top: string
  /** Holds this checkout's HEAD and index. */
  own: string
  /** Holds the objects, refs and settings. It differs from `own` only for a linked worktree. */
  common: string
}

export interface GitAccess {
  writable: string[]
  masks: Mask[]
}

/** These decide which programs git runs, and which other folders it trusts. */
const GUARDED_FOLDERS = ['hooks', 'info', 'modules', 'worktrees', 'objects/info']
const GUARDED_FILES = ['config', 'config.worktree', 'commondir', 'gitdir']
/** From a linked worktree, these are another checkout's. */
const MAIN_CHECKOUT = ['HEAD', 'index', 'rebase-merge', 'rebase-apply', 'sequencer']

/** A link, a pipe or a huge file, any of which a command may have left, reads as empty. */
function textAt(path: string): string {
  const entry = entryAt(path)
  return entry?.isFile() && entry.size < 2 ** 20 ? readFileSync(path, 'utf8').trim() : ''
}

const ancestorsOf = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...ancestorsOf(dirname(path))]
const topOf = (folders: string[]): string | undefined => folders.find((folder) => entryAt(join(folder, '.git')))
const isGitFolder = (path: string): boolean => !!entryAt(join(path, 'config')) && !!entryAt(join(path, 'objects'))

/** Commands write in a repository's folder, so what looks like another repository in there may be their work. */
const mayBeForged = (path: string): boolean =>
  ancestorsOf(path).some(
    (outer) =>
      (isGitFolder(outer) || entryAt(join(outer, 'commondir'))) &&
      !/^(?:modules|worktrees)\//.test(relative(outer, path)),
  )

/** A `.git` file can be rewritten, so it is believed only if the folder that it names points back at this checkout. */
export function repositoryOf(root: string): Repository | undefined {
  const top = topOf([root, ...ancestorsOf(root)])
  if (!top) return undefined
  const dotGit = join(top, '.git')
  if (entryAt(dotGit)?.isDirectory()) return { top, own: dotGit, common: dotGit }
  const [, named] = /^gitdir: (.+)$/.exec(textAt(dotGit)) ?? []
  if (!named) return undefined
  const own = realPathOf(resolve(top, named))
  if (isInside(own, root) || mayBeForged(own)) return undefined
  const leadsTo = (text: string | undefined, path: string): boolean => !!text && realPathOf(resolve(own, text)) === path
  if (basename(dirname(own)) === 'worktrees' && leadsTo(textAt(join(own, 'gitdir')), dotGit))
    return { top, own, common: dirname(dirname(own)) }
  const [, worktree] = /^\s*worktree = "?(.+?)"?$/m.exec(textAt(join(own, 'config'))) ?? []
  return leadsTo(worktree, top) ? { top, own, common: own } : undefined
}

function masksAt(paths: string[], kind: Mask['kind']): Mask[] {
  return paths.flatMap((path) => {
    const entry = entryAt(path)
    return entry && !entry.isSymbolicLink() ? { path, isFolder: entry.isDirectory(), kind } : []
  })
}

/** Only what exists can be made read-only, so a missing name is made empty, which means the same to git. */
function guard(folder: string, { common }: Repository, watch: GitWatch): Mask[] {
  if (folder === common) watch.add(folder)
  for (const name of folder === common ? GUARDED_FOLDERS : ['modules'])
    mkdirSync(join(folder, name), { recursive: true })
  const ownSettings = join(folder, 'config.worktree')
  if (/worktreeConfig/i.test(textAt(join(common, 'config'))) && !entryAt(ownSettings))
    writeFileSync(ownSettings, '', { flag: 'wx' })
  return masksAt(guardedIn(folder), 'read-only')
}

const guardedIn = (folder: string): string[] => [...GUARDED_FOLDERS, ...GUARDED_FILES].map((name) => join(folder, name))

/** A mount cannot keep a link from being replaced, and a bare repository often holds its worktrees. */
const canGuard = (folder: string): boolean =>
  ![join(folder, 'objects'), ...guardedIn(folder)].some((path) => entryAt(path)?.isSymbolicLink()) &&
  !/^\s*bare = true/m.test(textAt(join(folder, 'config')))

function accessTo(repository: Repository, watch: GitWatch): GitAccess {
  const { own, common } = repository
  if (!isGitFolder(common) || !canGuard(own)) return { writable: [], masks: [] }
  if (own !== common && !entryAt(join(own, 'commondir'))) return { writable: [], masks: [] }
  const pins = masksAt([join(common, 'objects'), ...(own === common ? [] : [own])], 'pinned')
  if (own === common) return { writable: [own], masks: [...pins, ...guard(own, repository, watch)] }
  const masks = [...pins, ...guard(own, repository, watch)]
  // Git locks `packed-refs` in the common folder to delete any ref, as `git stash pop` does.
  if (canGuard(common)) {
    const others = MAIN_CHECKOUT.map((name) => join(common, name))
    return {
      writable: [common],
      masks: [...masks, ...guard(common, repository, watch), ...masksAt(others, 'read-only')],
    }
  }
  mkdirSync(join(common, 'logs'), { recursive: true })
  const shared = ['objects', 'refs', 'logs', 'reftable', 'lfs'].map((name) => join(common, name))
  return {
    writable: [own, ...shared.filter((path) => entryAt(path)?.isDirectory())],
    masks: [...masks, ...masksAt([join(common, 'objects/info')], 'read-only')],
  }
}

/** `git gc` would fail on the read-only `info` folders, and a failed automatic one stops the user's own for a day. */
export const gitVariable = ({ GIT_CONFIG_PARAMETERS: others = '' }: NodeJS.ProcessEnv): string =>
  `GIT_CONFIG_PARAMETERS='gc.writeCommitGraph=false' 'repack.updateServerInfo=false' ${others}`.trim()

/** `mayOpen` says whether a folder is one that commands cannot write yet, and that no rule keeps from them. */
export function gitAccessFor(root: string, watch: GitWatch, mayOpen: (folder: string) => boolean): GitAccess {
  const dotGit = join(root, '.git')
  // Without its own `.git`, the workspace would pass for a subfolder of the repository around it.
  const masks = topOf(ancestorsOf(root)) ? masksAt([dotGit], 'pinned') : []
  try {
    const repository = repositoryOf(root)
    if (!repository || !mayOpen(repository.own) || !mayOpen(repository.common)) return { writable: [], masks }
    const access = accessTo(repository, watch)
    const holdsWorkspace = access.writable.some((folder) => isInside(root, folder))
    return holdsWorkspace ? { writable: [], masks } : { ...access, masks: [...masks, ...access.masks] }
  } catch {
    // A repository that cannot be guarded, such as another user's, stays read-only.
    return { writable: [], masks }
  }
}

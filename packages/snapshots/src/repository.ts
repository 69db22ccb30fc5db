// Reads the user's repository. Nothing here writes to it, or runs anything that its settings name.
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { attempt, entryAt, nameOf, namesIn, textAt } from './disk.ts'
import { type GitOptions, isObjectId, runGit } from './git.ts'
import type { Store } from './store.ts'
import { type RepositoryState, type Setting, SnapshotError } from './types.ts'

/** The repository that a workspace lies in. */
export interface Repository {
  /** The root of its working tree. */
  top: string
  /** The folder with HEAD and the index. */
  gitDir: string
  /** The folder with everything else. It differs from `gitDir` in a linked worktree. */
  commonDir: string
  /** The way from `top` to the workspace, as a byte string that is empty or ends in a slash. */
  prefix: string
  /** Whether the workspace is the top of its working tree, be that the main one or a linked one. */
  isOwn: boolean
}

const RECORDED_REF = /^refs\/((heads|tags|remotes)\/[^\p{Cc} ]+|stash)$/u
const isRecorded = (name: string): boolean => RECORDED_REF.test(name) && !name.includes('..')

function repositoryAt(top: string, workspace = top): Repository | undefined {
  const dotGit = join(top, '.git')
  const gitDir = resolve(top, /^gitdir: (.+)/.exec(textAt(dotGit))?.[1] ?? '.git')
  if (!entryAt(join(gitDir, 'HEAD'))) return undefined
  const commonDir = resolve(gitDir, textAt(join(gitDir, 'commondir')).trim())
  const prefix = top === workspace ? '' : `${nameOf(relative(top, workspace))}/`
  // A command can make a .git file point anywhere, so a linked worktree counts only if its repository points back.
  const isLinked = resolve(gitDir, textAt(join(gitDir, 'gitdir')).trim()) === dotGit
  return { top, gitDir, commonDir, prefix, isOwn: !prefix && (entryAt(dotGit)?.isDirectory() === true || isLinked) }
}

export function repositoryAround(workspace: string): Repository | undefined {
  for (let top = workspace; ; top = dirname(top)) {
    const repository = repositoryAt(top, workspace)
    if (repository || top === dirname(top)) return repository
  }
}

/** A ref's name, or a commit's id. */
const headOf = (gitDir: string): string =>
  textAt(join(gitDir, 'HEAD'))
    .trim()
    .replace(/^ref: /, '')

/** The branch that a workspace is on. It is the commit when on no branch, and empty outside a repository. */
export function branchOf(workspace: string): string {
  const repository = repositoryAround(workspace)
  const head = repository ? headOf(repository.gitDir) : ''
  return head.startsWith('refs/') ? head.replace(/^refs\/heads\//, '') : head.slice(0, 7)
}

/** HEAD and the refs, read from their files, which is much quicker than starting git. */
export function refsOf({ gitDir, commonDir }: Repository): RepositoryState {
  const head = headOf(gitDir)
  if (/^\s*(objectformat\s*=\s*sha256|refstorage\s*=\s*reftable)/im.test(textAt(join(commonDir, 'config'))))
    throw new SnapshotError(`${commonDir} uses SHA-256 or reftable, which snapshots cannot read.`)

  // Loose refs are read first, so that one which git packs meanwhile is still seen.
  const files = attempt(() => readdirSync(join(commonDir, 'refs'), { recursive: true, withFileTypes: true })) ?? []
  const loose = files
    .filter((file) => file.isFile() && !file.name.endsWith('.lock'))
    .map((file) => join(file.parentPath, file.name))
    .map((path): [string, string] => [relative(commonDir, path), textAt(path).trim()])
  const packed = [...textAt(join(commonDir, 'packed-refs')).matchAll(/^(\w+) (.+)$/gm)].map(
    ([, id = '', name = '']): [string, string] => [name, id],
  )
  const all = [...new Map([...packed, ...loose.filter(([, value]) => value)])]
    .filter(([name]) => isRecorded(name))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
  const symbolic = all
    .filter(([, value]) => value.startsWith('ref: ') && isRecorded(value.slice(5)))
    .map(([name, value]) => [name, value.slice(5)])
  return {
    head: isObjectId(head) || isRecorded(head) ? head : 'refs/heads/unreadable',
    refs: Object.fromEntries(all.filter(([, value]) => isObjectId(value))),
    ...(symbolic.length > 0 && { symbolicRefs: Object.fromEntries(symbolic) }),
  }
}

/** Nothing on a branch that has no commit yet. */
export const headCommitOf = ({ head, refs }: RepositoryState): string | undefined =>
  isObjectId(head) ? head : refs[head]

/** Each object that HEAD or a ref points to, HEAD's first. */
export const tipsOf = (state: RepositoryState | undefined): string[] =>
  state ? [...new Set([headCommitOf(state) ?? [], Object.values(state.refs)].flat())] : []

/** Lets a command of our store read the repository's objects. It must write none: that would touch the user's. */
export const readingObjectsOf = ({ commonDir }: Repository): Record<string, string> => ({
  GIT_OBJECT_DIRECTORY: join(commonDir, 'objects'),
  GIT_SHALLOW_FILE: join(commonDir, 'shallow'),
})

/** Runs `git config`, which only reads, with the user's own settings in sight. It is empty when nothing is set. */
export function readSettings(repository: Repository | undefined, args: string[]): Promise<string> {
  const { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } = process.env
  const env = { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM, GIT_DIR: repository?.gitDir }
  return runGit(['config', '--includes', '-z', ...args], { env, timeoutMs: 5000 }).then(String, () => '')
}

/** The repository's own settings, with those of the files that it includes. */
export async function localSettingsOf(repository: Repository): Promise<Setting[]> {
  const entries = (await readSettings(repository, ['--local', '--list'])).split('\0').slice(0, -1)
  return entries.map((entry) => {
    const [key = '', ...lines] = entry.split('\n')
    return [key, lines.length > 0 ? lines.join('\n') : 'true']
  })
}

/** A branch may name its remote by an address, which can hold a password, so that is not counted. */
export const isTracking = ([key, value]: Setting): boolean =>
  /^(remote\..+\.fetch|branch\..+\.(merge|rebase))$/.test(key) ||
  (/^branch\..+\.(push)?remote$/.test(key) && !/[:/]/.test(value))

/** Lends a copy of the repository's index, since git rewrites an index, or touches its shared part, even to read it. */
export function withIndexOf<T>(
  store: Store,
  repository: Repository,
  use: (options: GitOptions) => Promise<T>,
): Promise<T> {
  return store.withTemporary((folder) => {
    mkdirSync(join(folder, 'refs'), { recursive: true, mode: 0o700 })
    for (const name of ['HEAD', 'config']) copyFileSync(join(store.folder, name), join(folder, name))
    for (const name of namesIn(repository.gitDir))
      if (/^(index|sharedindex\.\w+)$/.test(name) && entryAt(join(repository.gitDir, name))?.isFile())
        copyFileSync(join(repository.gitDir, name), join(folder, name))
    return use({ env: { GIT_DIR: folder, GIT_OBJECT_DIRECTORY: store.objects } })
  })
}

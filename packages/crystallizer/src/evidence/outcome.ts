// What a turn or a run came to, in terms that do not depend on how it got there.
import { isDeepStrictEqual } from 'node:util'
import type { Effect, FileChange, Snapshots } from '@crystra/snapshots'

/** A commit that was there already is its id. A new one differs in its id from run to run, so it is described. */
export type CommitMark = string | { subject: string; paths: string[]; parents: CommitMark[] }

export interface RefChange {
  /** Null when the ref was deleted. */
  commit: CommitMark | null
  isAnnotated?: boolean
}

export interface Outcome {
  /** By path, in Latin-1 so that any bytes survive. */
  files: Map<string, FileChange>
  /** What the new commits hold, against the workspace as it was. A key is a commit's place among them, and a path. */
  committed: Map<string, FileChange>
  /** The branch that was switched to, or the commit that was checked out. */
  head?: CommitMark
  /** The refs that moved, such as "refs/heads/main", and those that were pushed, such as "origin refs/heads/main". */
  refs: Map<string, RefChange>
  ignored: Map<string, IgnoredChange>
  /** The calls of programs that work outside the machine, each with its arguments. */
  outside: string[][]
  hasReachedOut: boolean
}

/** More new commits than these are a rebase or an import, whose content nobody wrote. */
const MOST_COMMITS = 20

/** Prints a line for each branch and tag of each remote: the remote, the id and the name. */
export const REMOTE_REFS = [
  'sh',
  '-c',
  'for remote in $(git remote); do git ls-remote --refs "$remote" | while read -r row; do echo "$remote" $row; done; done',
]

function remoteRefsIn(printed: string): Record<string, string> {
  const rows = printed.split('\n').map((row) => row.split(' '))
  return Object.fromEntries(rows.flatMap(([remote, id = '', name]) => (name ? [[`${remote} ${name}`, id]] : [])))
}

/** A recorded turn shows its pushes only by its tracking refs. */
function trackedBy(refs: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(refs).flatMap(([name, id]) => {
      const [, remote, branch] = /^refs\/remotes\/([^/]+)\/(.+)/.exec(name) ?? []
      return remote ? [[`${remote} refs/heads/${branch}`, id]] : []
    }),
  )
}

const localRefs = (refs: Record<string, string> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(refs).filter(([name]) => !name.startsWith('refs/remotes/')))

function markOf(id: string, effect: Effect): CommitMark {
  const commit = effect.commits[effect.tags[id]?.target ?? id]
  if (!commit) return effect.tags[id]?.target ?? id
  const [subject = ''] = commit.message.trim().split('\n')
  return { subject, paths: commit.paths.toSorted(), parents: commit.parents.map((parent) => markOf(parent, effect)) }
}

/** A commit may hold what the workspace does not: it is on another branch, or the file was changed again afterwards. */
async function committedIn(source: Pick<Snapshots, 'changes'>, effect: Effect): Promise<Map<string, FileChange>> {
  const placeOf = (id = ''): number => (effect.commits[id] ? 1 + placeOf(effect.commits[id].parents[0]) : 0)
  const commits = Object.entries(effect.commits).toSorted(([, a], [, b]) => a.message.localeCompare(b.message))
  const committed = new Map<string, FileChange>()
  for (const [id, { tree, paths }] of commits.length <= MOST_COMMITS ? commits : []) {
    const own = new Set(paths)
    // A commit that was too large to store is known by its subject and paths alone.
    for (const change of await source.changes(effect.before.files, tree).catch(() => []))
      if (own.has(String(change.path))) committed.set(`${placeOf(id)} ${change.path.toString('latin1')}`, change)
  }
  return committed
}

/** `remotes` is what REMOTE_REFS printed before and after, where it could be run. */
export async function outcomeOf(
  source: Pick<Snapshots, 'changes'>,
  effect: Effect,
  remotes?: [before: string, after: string],
): Promise<Outcome> {
  const { before, after } = effect
  const [wasPushed, isPushed] = remotes?.map(remoteRefsIn) ?? [effect.remotes, after.repository?.refs].map(trackedBy)
  const was = { ...localRefs(before.repository?.refs), ...wasPushed }
  const is = { ...localRefs(after.repository?.refs), ...isPushed }
  const refs = new Map<string, RefChange>()
  for (const name of Object.keys({ ...was, ...is })) {
    const id = is[name]
    if (id !== was[name])
      refs.set(name, id ? { commit: markOf(id, effect), isAnnotated: id in effect.tags } : { commit: null })
  }
  // Nothing says which older tags a remote has, so it does not count when they go along with a new one.
  const newTags = [...refs.keys()].filter((name) => name.startsWith('refs/tags/'))
  const isOlderTag = (name: string): boolean =>
    name.includes(' refs/tags/') && !newTags.includes(name.split(' ')[1] ?? '')
  if (newTags.length > 0) for (const name of [...refs.keys()].filter(isOlderTag)) refs.delete(name)
  const head = after.repository?.head
  const changes = await source.changes(before.files, after.files)
  return {
    files: new Map(changes.map((change) => [change.path.toString('latin1'), change])),
    committed: await committedIn(source, effect),
    ...(head && head !== before.repository?.head && { head: markOf(head, effect) }),
    refs,
    ignored: new Map(),
    outside: [],
    hasReachedOut: false,
  }
}

/** Whether no tracked file, branch, tag or remote has changed. */
export const isUntouched = ({ files, head, refs }: Outcome): boolean => files.size === 0 && !head && refs.size === 0

export const isSameState = (a: Outcome, b: Outcome): boolean =>
  isDeepStrictEqual([a.files, a.head, a.refs, a.ignored], [b.files, b.head, b.refs, b.ignored])

/** What a run did to one ignored file. */
export interface IgnoredChange {
  /** A digest of what it holds now. There is none when it was removed. */
  digest?: string
  isNew: boolean
}

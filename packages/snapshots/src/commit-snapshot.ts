import { isReserved, nameOf } from './disk.ts'
import { asFields, asLines, linesOf } from './git.ts'
import { holdHistory, holdObjects } from './history.ts'
import { headCommitOf, isTracking, localSettingsOf, readingObjectsOf, refsOf, type Repository } from './repository.ts'
import type { Site } from './scan.ts'
import { type RepositoryState, type Snapshot, SnapshotError } from './types.ts'

/** The store knows none of the user's refs, so the ref that a name such as "main~2" begins with becomes its id. */
function withoutRef(name: string, state: RepositoryState): string {
  return name.replace(/^[^~^]+/, (base) => {
    if (base === 'HEAD') return headCommitOf(state) ?? base
    return (
      ['', 'refs/tags/', 'refs/heads/', 'refs/remotes/'].map((kind) => state.refs[kind + base]).find(Boolean) ?? base
    )
  })
}

/** The refs that can have existed at a commit: those in its history, and the current branch with its remote ones. */
async function refsAt(
  { store }: Site,
  repository: Repository,
  now: RepositoryState,
  commit: string,
): Promise<RepositoryState['refs']> {
  const env = readingObjectsOf(repository)
  const all = Object.entries(now.refs)
  const peeled = await store.resolve(
    all.map(([, id]) => `${id}^{commit}`),
    env,
  )
  const input = asLines([...peeled.filter((id) => id !== undefined), `^${commit}`])
  const later = new Set(linesOf(await store.git(['rev-list', '--stdin'], { env, input })))
  const refs: RepositoryState['refs'] = {}
  for (const [at, [name, id]] of all.entries()) {
    if (peeled[at] && !later.has(peeled[at])) refs[name] = id
    else if (name.replace(/^refs\/remotes\/[^/]+\//, 'refs/heads/') === now.head) refs[name] = commit
  }
  return now.head.startsWith('refs/') ? { ...refs, [now.head]: commit } : refs
}

export async function snapshotOfCommit(site: Site, name: string): Promise<Snapshot> {
  const { store, folder } = site
  const repository = site.repository()
  if (!repository) throw new SnapshotError(`${folder} is not in a git repository.`)
  store.create()
  const env = readingObjectsOf(repository)
  const now = refsOf(repository)
  const [commit, staged] = /\s/.test(name)
    ? []
    : await store.resolve(
        ['commit', 'tree'].map((type) => `${withoutRef(name, now)}^{${type}}`),
        env,
      )
  if (!commit || !staged) throw new SnapshotError(`The repository of ${folder} has no commit "${name}".`)

  const entries = (await store.list(staged, { env }))
    .map(({ path, version }) => ({ ...version, name: nameOf(path) }))
    .filter((entry) => entry.name.startsWith(repository.prefix) && entry.mode !== '160000')
    .map((entry) => ({ ...entry, name: entry.name.slice(repository.prefix.length) }))
    .filter((entry) => !isReserved(entry.name))
  if (
    !(await holdObjects(
      site,
      repository,
      entries.map(({ id }) => id),
    ))
  )
    throw new SnapshotError(`The commit "${name}" is too large for a snapshot.`)
  const files = await store.withTemporary(async (index) => {
    const input = asFields(entries.map((entry) => `${entry.mode} ${entry.id}\t${entry.name}`))
    await store.git(['update-index', '-z', '--index-info'], { env: { GIT_INDEX_FILE: index }, input })
    return store.id(['write-tree'], { env: { GIT_INDEX_FILE: index } })
  })
  if (!repository.isOwn) return { files }

  const refs = await refsAt(site, repository, now, commit)
  await holdHistory(site, repository, [commit, ...Object.values(refs)], [])
  const head = now.head.startsWith('refs/') ? now.head : commit
  const tracking = (await localSettingsOf(repository)).filter(isTracking)
  return { files, repository: { ...now, head, refs, staged, tracking } }
}

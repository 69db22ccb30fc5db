// Copies commits into the store, so that a snapshot outlives the repository that it was taken from.
import { join } from 'node:path'
import { digestOf, namesIn, textAt, writeWhole } from './disk.ts'
import { asLines, isObjectId, linesOf } from './git.ts'
import { readingObjectsOf, type Repository } from './repository.ts'
import type { Site } from './scan.ts'
import type { Store } from './store.ts'

/** How many commits to copy. A smaller number is tried when they weigh too much. */
const DEPTHS = [1000, 100, 10, 1]
const MOST_BYTES = 128 * 2 ** 20
const PACKED_FROM = 100

/** Copies those of the objects that the store lacks. Gives false, and copies none, if they weigh too much. */
export async function holdObjects({ store, limits }: Site, repository: Repository, ids: string[]): Promise<boolean> {
  const held = await store.resolve(ids)
  const lacking = ids.filter((_id, at) => !held[at])
  if (lacking.length === 0) return true
  const env = readingObjectsOf(repository)
  const weigh = ['cat-file', '--batch-check=%(objectname) %(objectsize:disk)', '--buffer']
  const found = linesOf(await store.git(weigh, { env, input: asLines(lacking) }))
    .map((line) => line.split(' '))
    .filter(([, size]) => size !== 'missing')
  if (found.reduce((sum, [, size]) => sum + Number(size), 0) > Math.min(MOST_BYTES, limits.bytes)) return false
  // With --stdout, git makes no temporary file among the user's objects.
  const input = asLines(found.map(([id = '']) => id))
  const pack = await store.git(['pack-objects', '-q', '--stdout', '--window=0'], { env, input })
  await store.git(found.length < PACKED_FROM ? ['unpack-objects', '-q'] : ['index-pack', '--stdin'], { input: pack })
  return true
}

/** Copies the recent history of `tips`, down to that of `known`. The first tip is copied however old it is. */
export async function holdHistory(site: Site, repository: Repository, tips: string[], known: string[]): Promise<void> {
  const fresh = [...new Set(tips).difference(new Set(known))]
  if (fresh.length === 0) return
  const { store } = site
  const env = readingObjectsOf(repository)
  const input = asLines([...fresh, ...known.map((id) => `^${id}`)])
  const walk = ['rev-list', '--ignore-missing', '--objects', '--no-object-names', '--parents', '--missing=allow-any']
  for (const depth of DEPTHS) {
    // A repository with a broken history still has files worth a snapshot.
    const lines = await store.git([...walk, `--max-count=${depth}`, '--stdin'], { env, input }).then(linesOf, () => [])
    const objects = lines.map((line) => line.split(' '))
    const ids = objects.map(([id = '']) => id)
    if (!(await holdObjects(site, repository, ids))) continue
    const listed = new Set([...ids, ...known])
    const beyond = objects.flatMap(([id, ...parents]) =>
      parents.flatMap((parent, at) => (listed.has(parent) ? [] : `${id}^${at + 1}`)),
    )
    const shallow = textAt(env.GIT_SHALLOW_FILE!).split('\n').filter(isObjectId)
    const edges = asLines(await unresolved(store, [...beyond, ...shallow.map((id) => `${id}^1`)]))
    if (edges) writeWhole(join(store.folder, 'edges', digestOf(edges)), edges)
    const isHeadLeftOut = fresh.length > 1 && fresh[0] === tips[0] && !listed.has(fresh[0]!)
    return isHeadLeftOut ? holdHistory(site, repository, fresh.slice(0, 1), known) : undefined
  }
}

async function unresolved(store: Store, names: string[]): Promise<string[]> {
  const ids = await store.resolve(names)
  return names.filter((_name, at) => !ids[at])
}

/** The commits at which the store's history ends, as git's `shallow` file lists them. */
export async function shallowOf(store: Store): Promise<string> {
  const folder = join(store.folder, 'edges')
  const parents = namesIn(folder).flatMap((name) => textAt(join(folder, name)).split('\n').slice(0, -1))
  const commits = [...new Set((await unresolved(store, parents)).map((name) => name.slice(0, 40)))]
  return asLines((await store.resolve(commits)).filter((id) => id !== undefined))
}

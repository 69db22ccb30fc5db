import type { Stats } from 'node:fs'
import { basename, join } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { isInside, isLarger, pause, placeOf, statOf, walk } from './disk.ts'
import { ignoredIn, indexOf, isUntouched, mayConvert, sizesOf } from './git.ts'
import type { Scope } from './scopes.ts'

export interface Listing {
  stats: Map<string, Stats>
  /** The scopes that could not be listed to their end, and why. */
  failed: Map<string, string>
}

export interface Survey extends Listing {
  /** Large, and ignored by git. */
  skipped: Set<string>
  /** The files that git holds as they are. They need no copy unless they change. */
  blobs: Map<string, string>
}

const MOST_ENTRIES = 200_000
const isWorthAskingGit = (path: string): boolean => isLarger(path, 200, 8 << 20)
export const isBulky = (path: string): boolean => isLarger(path, 1000, 32 << 20)

export async function list(scopes: Scope[], isSkipped: (path: string) => boolean): Promise<Listing> {
  const { stats, failed }: Listing = { stats: new Map(), failed: new Map() }
  for (const { path, isDeep, isSearch } of scopes) {
    const stat = statOf(path)
    // A link may have taken the place of a folder above it.
    if (!stat || placeOf(path) !== path) continue
    if (!isDeep) {
      stats.set(path, stat)
      continue
    }
    try {
      for (const entry of walk(path, (each) => isSkipped(each) || (isSearch === true && basename(each) === '.git'))) {
        if (stats.set(...entry).size > MOST_ENTRIES) throw new Error(`over ${MOST_ENTRIES} entries`)
        await pause()
      }
    } catch (error) {
      failed.set(path, messageOf(error))
    }
  }
  return { stats, failed }
}

export async function survey(scopes: Scope[], workspace: string, own: string): Promise<Survey> {
  const large = scopes.filter(({ path, isDeep }) => isDeep && isWorthAskingGit(path)).map(({ path }) => path)
  const inside = large.filter((path) => isInside(path, workspace))
  const mayLoseGit = scopes.some(
    ({ path, isDeep, isSearch }) => isDeep && !isSearch && isInside(join(workspace, '.git'), path),
  )
  const [ignored, index] = await Promise.all([
    inside.length > 0 ? ignoredIn(workspace) : [],
    inside.length > 0 && !mayLoseGit ? indexOf(workspace, inside) : undefined,
  ])
  const disposable = new Set([...ignored, ...large.filter((path) => ignored.some((top) => isInside(path, top)))])
  const skipped = new Set<string>()
  const listing = await list(scopes, (path) => {
    if ((disposable.has(path) || basename(path) === 'node_modules') && isBulky(path)) skipped.add(path)
    return path === own || skipped.has(path)
  })

  const untouched = [...(index ?? [])].filter(([path, entry]) => {
    const stat = listing.stats.get(path)
    return stat?.isFile() && isUntouched(entry, stat)
  })
  // Looking up every blob takes seconds in a large repository, so it is done only where one may differ from its file.
  const isInDoubt = untouched.length > 0 && (await mayConvert(workspace, [...listing.stats.keys()]))
  const sizes = isInDoubt
    ? await sizesOf(
        workspace,
        untouched.map(([, { blob }]) => blob),
      )
    : undefined
  const held = sizes ? untouched.filter(([, { blob, size }]) => sizes.get(blob) === size) : untouched
  return { ...listing, skipped, blobs: new Map(held.map(([path, { blob }]) => [path, blob])) }
}

// A folder's times change whenever a name in it comes or goes. So while no folder and no .gitignore has changed, a listing
// of the workspace would find nothing new, and a look at those few is much quicker than the listing.
import { readdirSync, type Stats } from 'node:fs'
import { attempt, entryAt, isReserved, pathIn, stampOf, textAt } from './disk.ts'

/** What the last listing of a workspace found, and how to tell that it still holds. */
export interface Listing {
  /** The topmost paths that the index does not hold. A folder ends in a slash. */
  unlisted: string[]
  /**
   * Each folder in which a new file would count, with its subfolders and .gitignore, and each such .gitignore.
   * There are none when a change might not show in them.
   */
  places?: [name: string, stamp: string, inside: string[]][]
}

const RULES = '.gitignore'
/** Nothing says which parts of a folder with no listed file are ignored, so it is not worth following far. */
const MOST_UNLISTED_FOLDERS = 300

export const isCurrent = (listing: Listing | undefined, root: string): boolean =>
  listing?.places?.every(([name, stamp]) => stamp === stampOf(entryAt(pathIn(root, name)))) ?? false

/** File times move in ticks, of up to two seconds on some disks, so a second change within one would not show. */
const isSettled = ({ ctimeMs }: Stats, now: number): boolean => ctimeMs < now - (ctimeMs % 1000 === 0 ? 2000 : 20)

/** Tools put such a file in their caches and in Python's environments. */
const ignoresAll = (rules: string): boolean => /^\*$/m.test(rules) && !/^!/m.test(rules)

function foldersAndRulesIn(path: Buffer): string[] | undefined {
  return attempt(() => readdirSync(path, { encoding: 'latin1', withFileTypes: true }))
    ?.filter((entry) => entry.isDirectory() || entry.name === RULES)
    .map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
}

export interface Found {
  unlisted: string[]
  /** Those of the unlisted paths that no rule ignores. */
  unignored: string[]
  /** When git began to list. */
  began: number
}

/** Only the folders that changed since `last` are read. */
export function listingOf(root: string, { unlisted, unignored, began }: Found, last?: Listing): Listing {
  const known = new Map(last?.places?.map(([name, stamp, inside]) => [name, { stamp, inside }]))
  const [tops, ignored] = [new Set(unlisted), new Set(unlisted).difference(new Set(unignored))]
  const places: NonNullable<Listing['places']> = []
  const waiting = [{ name: '', isUnlisted: false }]
  let unlistedFolders = 0
  for (const { name, isUnlisted } of waiting) {
    const stat = entryAt(pathIn(root, name))
    if (!stat || (isUnlisted && ++unlistedFolders > MOST_UNLISTED_FOLDERS)) return { unlisted }
    const [stamp, before] = [stampOf(stat), known.get(name)]
    const inside =
      before?.stamp === stamp ? before.inside : stat.isDirectory() ? foldersAndRulesIn(pathIn(root, name)) : []
    if (!inside) return { unlisted }
    // No stamp equals this one, so the next call lists again, and reads only this folder.
    places.push([name, isSettled(stat, began) ? stamp : 'unsettled', inside])
    const isAllIgnored = isUnlisted && inside.includes(RULES) && ignoresAll(textAt(String(pathIn(root, name + RULES))))
    for (const child of inside) {
      const path = name + child
      if (child === RULES || !(isAllIgnored || child === 'node_modules/' || ignored.has(path) || isReserved(path)))
        waiting.push({ name: path, isUnlisted: isUnlisted || tops.has(path) })
    }
  }
  return { unlisted, places }
}

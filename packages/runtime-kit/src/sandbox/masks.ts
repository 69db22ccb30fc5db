// The mounts that make the file rules hold for a command.
import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Mask } from '@crystra/host-kit/confinement/mounts'
import { CrystraError } from '@crystra/host-kit/errors'
import { entryAt, isInside } from '@crystra/host-kit/paths'
import { OPERATIONS } from './file-rules.ts'
import { judgeFile } from './judge.ts'
import type { Policy } from './policy.ts'

interface Listing {
  changedAt: number
  folders: string[]
  masks: Mask[]
}

const KINDS = { read: 'hidden', write: 'read-only', delete: 'pinned' } as const
/** What is pinned first stays writable inside a folder that is made read-only afterwards. */
const ORDER = ['pinned', 'read-only', 'hidden']
const MOST_FOLDERS = 200_000
/** A folder's time is coarse, so a listing made just after a change may miss the next. */
const SETTLED_MS = 50

/** Finds the files that one policy's rules match. A folder is listed again only when it has changed. */
export class MaskFinder {
  private readonly policy: Policy
  private readonly listings = new Map<string, Listing>()

  constructor(policy: Policy) {
    this.policy = policy
  }

  /** In the order to mount them. `approved` are the paths that a person has opened for this command, and
   * `provided` the folders that it may write besides the policy's. */
  find(approved: string[], provided: string[] = []): Mask[] {
    const { fences, files, root, writableRoots } = this.policy
    const rules = [...fences, ...files].filter((rule) =>
      OPERATIONS.some((operation) => (rule[operation] ?? 'allow') !== 'allow'),
    )
    const found = rules.flatMap(({ base, isWhole }) => {
      const entry = isWhole ? entryAt(base) : undefined
      return entry ? (this.maskAt(base, entry.isDirectory()) ?? []) : []
    })
    for (const base of new Set(
      rules.flatMap(({ base, isWhole }) => (isWhole && !this.mayHoldException(base) ? [] : base)),
    ))
      found.push(...this.search(base))
    const isWritable = (path: string): boolean =>
      [root, '/tmp', ...writableRoots, ...provided].some((folder) => isInside(path, folder) || isInside(folder, path))
    const isOpened = ({ path }: Mask): boolean =>
      approved.some((other) => isInside(other, path)) &&
      OPERATIONS.every((operation) => judgeFile(this.policy, operation, path)?.action !== 'deny')
    const masks = found.filter((mask) => (mask.kind === 'hidden' || isWritable(mask.path)) && !isOpened(mask))
    const hidden = masks.filter(({ kind, isFolder }) => kind === 'hidden' && isFolder)
    const all = [...masks.flatMap((mask) => this.pinsAbove(mask)), ...masks].filter(
      ({ path }) => !hidden.some((outer) => outer.path !== path && isInside(path, outer.path)),
    )
    return [...new Map(all.map((mask) => [mask.path, mask])).values()].toSorted(
      (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.path.length - b.path.length,
    )
  }

  private maskAt(path: string, isFolder: boolean): Mask | undefined {
    // A folder with an exception inside stays open, and what it holds is hidden piece by piece.
    const operations = OPERATIONS.slice(isFolder && this.mayHoldException(path) ? 1 : 0)
    const operation = operations.find((each) => judgeFile(this.policy, each, path))
    const isInReadOnly = judgeFile(this.policy, 'write', dirname(path)) !== undefined
    if (operation) return { path, isFolder, kind: KINDS[operation] }
    return isInReadOnly ? { path, isFolder, kind: 'pinned' } : undefined
  }

  private mayHoldException(folder: string): boolean {
    const { fences, files } = this.policy
    const exceptions = files.filter((rule) => OPERATIONS.some((operation) => rule[operation] === 'allow'))
    return (
      !fences.some((fence) => fence.closeness(folder) > 0) &&
      exceptions.some(({ base, isWhole }) => isInside(base, folder) || (!isWhole && isInside(folder, base)))
    )
  }

  /** Renaming a folder would carry a file out of a rule that names its path. */
  private pinsAbove({ path, isFolder }: Mask): Mask[] {
    const { root } = this.policy
    if (!isInside(path, root) || this.maskAt(join(root, 'elsewhere', path.slice(dirname(path).length)), isFolder))
      return []
    const pins: Mask[] = []
    for (let folder = dirname(path); folder.length > root.length; folder = dirname(folder))
      pins.push({ path: folder, isFolder: true, kind: 'pinned' })
    return pins
  }

  private search(base: string): Mask[] {
    const folders = [base]
    const masks: Mask[] = []
    for (const folder of folders) {
      if (folders.length > MOST_FOLDERS)
        throw new CrystraError(
          `A file rule would have to search more than ${MOST_FOLDERS} folders in ${base}. Give its pattern a folder to start in.`,
        )
      const listing = this.list(folder)
      for (const inner of listing?.folders ?? []) folders.push(inner)
      for (const mask of listing?.masks ?? []) masks.push(mask)
    }
    return masks
  }

  private list(folder: string): Listing | undefined {
    const entry = entryAt(folder)
    if (!entry?.isDirectory()) return undefined
    const changedAt = Number(entry.ctimeMs)
    const known = this.listings.get(folder)
    if (known?.changedAt === changedAt) return known
    const listing: Listing = {
      changedAt: Date.now() - changedAt > SETTLED_MS ? changedAt : NaN,
      folders: [],
      masks: [],
    }
    const isReadOnly = folder !== this.policy.root && this.maskAt(folder, true)?.kind === 'read-only'
    try {
      for (const child of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, child.name)
        const mask =
          !child.isSymbolicLink() && this.policy.files.some((rule) => rule.closeness(path) > 0)
            ? this.maskAt(path, child.isDirectory())
            : undefined
        if (mask && !(mask.kind === 'read-only' && isReadOnly)) listing.masks.push(mask)
        if (child.isDirectory() && mask?.kind !== 'hidden') listing.folders.push(path)
      }
    } catch {
      // What cannot be searched cannot be vouched for.
      listing.masks.push({ path: folder, isFolder: true, kind: 'hidden' })
    }
    this.listings.set(folder, listing)
    return listing
  }
}

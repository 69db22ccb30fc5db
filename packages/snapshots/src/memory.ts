import type { Listing } from './listing.ts'
import type { Setting } from './types.ts'

/** Names, each with the stamp that its file had when it was last read. */
export type Stamps = [name: string, stamp: string][]

/** The permissions that git's index does not hold. */
export interface Modes {
  /** Those of the files and folders that have neither 644 nor 755, as git would tell. */
  unusual: [name: string, mode: number][]
  /** Git compares whole seconds, so it would miss a second change to these, which had only just changed. */
  fresh: Stamps
}

/** What one scan leaves for the next, so that only what changed is read again. */
export interface Memory {
  /** The name in the store of the index, which holds each file's id, size and times. */
  index?: string
  files?: string
  count?: number
  settingsStamp?: string
  excludesFile?: string
  tracking?: Setting[]
  /** The name in the store of the file with the ignore rules from outside the workspace. */
  rules?: string
  /** The stamp of the user's index when `staged` was read. */
  indexStamp?: string
  staged?: string | undefined
  /** The commits and tags whose history the store holds. */
  tips?: string[]
  /** Files that count though a rule may ignore them, so git would not report one that comes back. */
  watched?: Stamps
  /** Files whose content is not kept, which git reports as changed every time. */
  notKept?: Stamps
  /** Files that were ignored already when a copy was laid out. They count as tracked. */
  given?: string[]
  modes?: Modes
  listing?: Listing | undefined
}

/** The objects that a memory relies on. */
export const idsIn = ({ files, staged, tips = [] }: Memory): string[] => [files ?? [], staged ?? [], tips].flat()

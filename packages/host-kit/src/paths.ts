import { lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve, sep } from 'node:path'

const MOST_LINKS = 40

export const expandHome = (path: string): string => path.replace(/^~(?=$|\/)/, () => homedir())

export const isInside = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep)

export function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** Where an absolute path leads, or would lead once it was written. */
export function realPathOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path)
  } catch {
    if (dirname(path) === path) return path
    const place = placeOf(path)
    const isDangling = links < MOST_LINKS && entryAt(place)?.isSymbolicLink()
    return isDangling ? realPathOf(resolve(dirname(place), readlinkSync(place)), links + 1) : place
  }
}

/** Where the entry itself is, should it be a link. */
export const placeOf = (path: string): string => join(realPathOf(dirname(path)), basename(path))

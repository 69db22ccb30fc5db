// A snapshot keeps only a file's executable bit, so a private file that was deleted would come back readable by all.
import { chmodSync, type Stats } from 'node:fs'
import { foldersAbove } from '@crystra/snapshots'

/** Permissions by path, of the files and folders that not everyone may read. Names have one character for each byte. */
export type PrivatePaths = [path: string, mode: number][]

const READABLE_BY_OTHERS = 0o044

const withFolders = (path: string): string[] => [...foldersAbove(path), path]

export function privatePathsOf(files: string[], statOf: (path: string) => Stats | undefined): PrivatePaths {
  return [...new Set(files.flatMap(withFolders))].flatMap((path): PrivatePaths => {
    const stat = statOf(path)
    return stat && (stat.mode & READABLE_BY_OTHERS) !== READABLE_BY_OTHERS ? [[path, stat.mode & 0o777]] : []
  })
}

/** Gives the files that were put back, and their folders, the permissions that they had. */
export function makePrivateAgain(known: PrivatePaths, putBack: string[], placeOf: (path: string) => Buffer): void {
  const paths = new Set(putBack.flatMap(withFolders))
  for (const [path, mode] of known) if (paths.has(path)) chmodSync(placeOf(path), mode)
}

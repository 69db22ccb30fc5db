// A deleted file can still be read for as long as it is open. So a file that is too large to copy before every command is
// only held open, which costs nothing, and is copied if the command does delete it.
import { closeSync, constants, fstatSync, openSync, statfsSync } from 'node:fs'
import type { Entry } from './before.ts'
import { isGeneratedFile } from './generated.ts'
import { raw } from './names.ts'

/** ext4, XFS, Btrfs, ZFS, F2FS, overlayfs and tmpfs. On a network disk, an open file stops its folder from being deleted. */
const LOCAL_DISKS = new Set([0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0x794c7630, 0x01021994])
const MOST_OPEN = 500

/** By call and then by path. */
const descriptors = new Map<string, Map<string, number>>()

export function holdOpen(call: string, entries: Entry[]): void {
  if (process.platform !== 'linux') return
  const held = new Map<string, number>()
  descriptors.set(call, held)
  const uncopied = entries.filter(
    (each) => !each.state && !each.copy && !each.isInBaseline && !isGeneratedFile(each.path),
  )
  for (const { path } of uncopied.slice(0, MOST_OPEN)) {
    try {
      if (LOCAL_DISKS.has(statfsSync(raw(path)).type))
        held.set(path, openSync(raw(path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK))
    } catch {
      // It is reported as lost if it changes.
    }
  }
}

/** Where the file can be read as it was before the call. Nothing when it was not held, or has been written to. */
export function heldPathOf(call: string, { path, size, mtimeMs }: Entry): string | undefined {
  const descriptor = descriptors.get(call)?.get(path)
  if (descriptor === undefined) return undefined
  const stat = fstatSync(descriptor)
  return stat.size === size && stat.mtimeMs === mtimeMs ? `/proc/self/fd/${descriptor}` : undefined
}

export function closeHeld(call: string): void {
  for (const descriptor of descriptors.get(call)?.values() ?? []) closeSync(descriptor)
  descriptors.delete(call)
}

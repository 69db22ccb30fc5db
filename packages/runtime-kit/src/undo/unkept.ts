// Finds a deletion that is too large for undo before it runs, so that a person can be asked.
import { tmpdir } from 'node:os'
import { isInside } from '@crystra/host-kit/paths'
import type { Kit } from '../kit.ts'
import { MOST_ENTRIES } from './before.ts'
import { pause, realOf, roomFor, walk } from './disk.ts'
import { bulkTest } from './generated.ts'
import { History } from './history.ts'
import { namesOf } from './names.ts'
import type { OpenTurn } from './record.ts'
import { scopesOf } from './scopes.ts'
import { type Call, reachOf } from './targets.ts'

/** Why the call needs approval, with what to do about it. Nothing when all that it deletes can be kept, or need not be. */
export async function unkeptDeletion(kit: Kit, turn: OpenTurn, call: Call): Promise<string | undefined> {
  const workspace = realOf(turn.workspace)
  const reach = await reachOf(call, workspace)
  // A search deletes only what it finds, which may be little.
  const targets = reach.targets.filter(({ how, isSearch }) => how === 'delete' && !isSearch)
  if (targets.length === 0) return undefined
  const room = new History(kit).roomOf(turn)
  const isBulk = bulkTest(workspace)
  const isScratch = (path: string): boolean =>
    isInside(path, realOf(tmpdir())) && !isInside(path, workspace) && !isInside(workspace, path)
  const counted = new Set<string>()
  const sizes = new Map<string, number>()
  let bytes = 0

  for (const { path: root, isDeep } of scopesOf({ ...reach, targets }).filter(({ path }) => !isScratch(path))) {
    for (const [path, stat] of walk(root, (folder) => isDeep === true && !isBulk(folder))) {
      await pause()
      // An undo of the turn would not bring back a file that the turn made.
      if (!stat.isFile() || stat.birthtimeMs > turn.began || counted.has(path)) continue
      counted.add(path)
      bytes += roomFor(stat.size)
      sizes.set(root, (sizes.get(root) ?? 0) + stat.size)
      if (counted.size > MOST_ENTRIES) break
    }
  }
  if (bytes <= room && counted.size <= MOST_ENTRIES) return undefined
  const largest = [...sizes].toSorted(([, a], [, b]) => b - a).map(([path]) => path)
  const [excess, cure] =
    bytes > room
      ? [
          `${Math.ceil(bytes / 2 ** 20)} MiB, and there is room for ${Math.floor(Math.max(room, 0) / 2 ** 20)}`,
          'raise sandbox.backupMaxMb or ',
        ]
      : [`over ${MOST_ENTRIES} files`, '']
  return `undo, which cannot keep a copy of ${namesOf(largest, workspace)} (${excess}), so the deletion would be for good. The user can delete it by hand, or ${cure}switch sandbox.deletionProtection off under runtime-kit in settings.yaml`
}

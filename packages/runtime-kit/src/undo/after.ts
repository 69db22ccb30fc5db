// Compares the disk with the state before a call, and keeps the old contents of what differs.
import { type Stats, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { type Baseline, isKept } from '@crystra/snapshots'
import type { Entry, Site } from './before.ts'
import { ABSENT, type Change, isSame, type State } from './change.ts'
import { copyBytes, digestOf, digestOfBytes, isUnder, realOf, roomFor, stateOf, statOf, walk } from './disk.ts'
import { bulkTest, isGeneratedFile } from './generated.ts'
import { pathFrom, raw } from './names.ts'
import { heldPathOf } from './open-files.ts'
import type { Scope } from './scopes.ts'

export interface Comparison {
  changes: Change[]
  /** Changed or deleted with no copy. */
  lost: string[]
  /** Generated folders that were deleted, and what is new but too large to take back. */
  skipped: string[]
}

export interface Earlier {
  id: string
  began: number
  entries: Entry[]
  scopes: Scope[]
  /** The topmost paths that lay in the workspace and not in its baseline. Nothing when it has no baseline. */
  leftOut?: string[]
}

/** File times move in ticks, so an equal time proves nothing about a file as new as this. */
const TICK_MS = 50

const hasSameContent = (old: Entry, now: Stats | undefined): boolean =>
  old.ino === now?.ino && old.mtimeMs === now.mtimeMs && old.size === now.size

/** What stays the same through a move. The inode alone is not enough, since a deleted file's is soon used again. */
const identityOf = ({ ino, mtimeMs }: Pick<Stats, 'ino' | 'mtimeMs'>): string => `${ino} ${mtimeMs}`

/** Gives a way to look at paths which finds nothing behind a link that has taken the place of a folder. */
function lookerAtPlaces(): (path: string) => Stats | undefined {
  const isReal = new Map<string, boolean>()
  return (path) => {
    const folder = dirname(path)
    if (!isReal.has(folder)) isReal.set(folder, realOf(folder) === folder)
    return isReal.get(folder) ? statOf(path) : undefined
  }
}

/** `scopesNow` are the call's scopes as they are afterwards, when a pattern may match more. */
export async function compare(
  { id, began, entries, scopes, leftOut }: Earlier,
  scopesNow: Scope[],
  baseline: Baseline | undefined,
  { workspace, own, folder, room }: Site,
): Promise<Comparison> {
  const { changes, lost, skipped }: Comparison = { changes: [], lost: [], skipped: [] }
  const now = lookerAtPlaces()
  const listed = new Map(entries.map((entry) => [entry.path, entry]))
  /** The paths that were there before, and have been dealt with. */
  const seen = new Set<string>()

  const mostNewBytes = room
  let count = 0

  // A file may vanish or be unreadable. Such a state matches no other, so an undo takes the file for edited.
  const stateNow = (path: string, stat = now(path)): Promise<State> =>
    stateOf(path, stat).catch(() => (statOf(path) ? { kind: 'file', mode: 0, digest: '' } : ABSENT))

  /** Records a difference. `save` writes the old bytes of a file that has no copy yet. */
  async function note(path: string, before: State, size = 0, save?: (to: string) => unknown): Promise<void> {
    seen.add(path)
    const after = await stateNow(path)
    if (isSame(before, after)) return
    if (before.kind === 'file') {
      if (save && roomFor(size) > room) return void lost.push(path)
      const copy = save ? `old-${count++}` : listed.get(path)?.copy
      await save?.(join(folder, copy!))
      room -= roomFor(size)
      before.copy = join(basename(folder), copy!)
    }
    changes.push({ path, before, after })
  }

  async function compareEntry(old: Entry): Promise<void> {
    const { path, copy, size } = old
    const [stat, mode] = [now(path), old.mode & 0o7777]
    const isGone = old.unlisted && (!stat?.isDirectory() || stat.birthtimeMs !== old.birthtimeMs)
    if (isGone) (old.unlisted === 'generated' ? skipped : lost).push(path)
    else if (old.state) await note(path, old.state)
    else if (hasSameContent(old, stat) && old.ctimeMs === stat?.ctimeMs && (!copy || old.ctimeMs < began - TICK_MS))
      return
    else if (copy) await note(path, { kind: 'file', mode, digest: await digestOf(join(folder, copy), size) }, size)
    else {
      // Git has compared the contents of a file of the baseline, so it was only touched.
      const isIntact = old.isInBaseline ? stat?.isFile() : hasSameContent(old, stat)
      if (isIntact && (old.mode === stat?.mode || size > room)) return
      const source = isIntact ? path : heldPathOf(id, old)
      if (!source || size > room) return void lost.push(path)
      await note(path, { kind: 'file', mode, digest: await digestOf(source, size) }, size, (to) =>
        copyBytes(source, to, size),
      )
    }
  }

  for (const entry of entries) if (!entry.isInBaseline) await compareEntry(entry)

  const inWorkspace = (name: Buffer): string => join(workspace, pathFrom(name))
  const differences = await baseline?.differences(id)
  const changed = differences?.changed ?? []
  for await (const [{ path: name, version, mode }, bytes] of baseline?.contents(changed) ?? []) {
    const path = inWorkspace(name)
    const entry = listed.get(path)
    if (entry && !entry.isInBaseline) continue
    if (!isKept(bytes)) lost.push(path)
    else if (version.mode === '120000') await note(path, { kind: 'link', target: pathFrom(bytes) })
    else {
      const before = { kind: 'file', mode: (entry?.mode ?? mode) & 0o7777, digest: digestOfBytes(bytes) } as const
      await note(path, before, bytes.length, (to) => writeFileSync(to, bytes, { mode: 0o600 }))
    }
    seen.add(path)
    for (let above = dirname(path); above !== workspace && !seen.has(above); above = dirname(above)) {
      seen.add(above)
      if (listed.has(above) || now(above)?.isDirectory()) continue
      const aboveName = Buffer.from(raw(relative(workspace, above)))
      await note(above, { kind: 'folder', mode: differences!.modeOfFolder(aboveName) })
    }
  }
  for (const entry of entries) if (entry.isInBaseline && !seen.has(entry.path)) await compareEntry(entry)

  // A file that has no copy and turns up under a new name was moved, and the new name holds its only copy.
  const moved = new Set([...lost, ...skipped].flatMap((path) => listed.get(path) ?? []).map(identityOf))
  const isBulk = bulkTest(workspace)
  const wasThere = (path: string): boolean => listed.has(path) || seen.has(path)

  async function noteNew(root: string, { isDeep, isSearch }: Partial<Scope>, bornAfter = -Infinity): Promise<void> {
    if (!now(root)) return
    const closed = new Set<string>()
    const enters = (path: string): boolean =>
      isDeep === true && path !== own && !closed.has(path) && !(isSearch && basename(path) === '.git')
    for (const [path, stat] of walk(root, enters)) {
      const old = listed.get(path)
      if (old?.state?.kind === 'folder' && !old.isOpened) closed.add(path)
      if (wasThere(path)) continue
      seen.add(path)
      if (moved.has(identityOf(stat)) || (stat.birthtimeMs || stat.ctimeMs) < bornAfter) closed.add(path)
      else if (stat.isDirectory() ? isBulk(path) : stat.size > mostNewBytes) {
        closed.add(path)
        skipped.push(path)
      } else changes.push({ path, before: ABSENT, after: await stateNow(path, stat) })
    }
  }

  // Git also calls new what was only left out, such as an empty folder, or a file whose ignore rule is gone.
  const wasLeftOut = new Set(leftOut)
  const added = (differences?.added ?? [])
    .map(inWorkspace)
    .filter((path) => listed.has(path) || !isUnder(path, wasLeftOut))
  const nowFolders = changes.filter(({ before, after }) => before.kind !== 'folder' && after.kind === 'folder')
  for (const path of [...added, ...nowFolders.map((change) => change.path)]) await noteNew(path, { isDeep: true })
  // A search was listed only where there is no baseline to say what is new.
  for (const scope of scopes) if (!scope.isSearch || listed.has(scope.path)) await noteNew(scope.path, scope)
  for (const { path, interest, isOpened } of entries) {
    if (interest !== 'mentioned' || !isOpened || !now(path)?.isDirectory()) continue
    for (const [inside] of walk(path, (each) => each === path))
      if (!wasThere(inside) && !isGeneratedFile(inside)) await noteNew(inside, { isDeep: true })
  }
  const known = new Set(scopes.map(({ path }) => path))
  for (const scope of scopesNow) if (!known.has(scope.path)) await noteNew(scope.path, scope, began)

  return { changes: changes.filter(({ before, after }) => !isSame(before, after)), lost, skipped }
}

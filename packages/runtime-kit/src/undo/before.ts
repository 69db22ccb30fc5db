// The state before a call. The workspace's baseline holds most files, and this copies those that it leaves out.
import { rmSync, type Stats } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { isInside } from '@crystra/host-kit/paths'
import type { LeftOut } from '@crystra/snapshots'
import type { State } from './change.ts'
import { copyBytes, isLarger, isUnder, pause, placeOf, roomFor, type Size, stateOf, statOf, walk } from './disk.ts'
import { bulkTest, isGeneratedFile, isGeneratedFolder } from './generated.ts'
import type { Scope } from './scopes.ts'

/** Why a path was looked at: the call names it, may come upon it in a search, has it in a script, or only runs near it. */
type Interest = 'named' | 'searched' | 'mentioned' | 'nearby'

export interface Entry extends Pick<Stats, 'ino' | 'mode' | 'size' | 'mtimeMs' | 'ctimeMs' | 'birthtimeMs'> {
  path: string
  interest: Interest
  /** For a folder or a link. */
  state?: State
  /** The name of a file's copy in the call's folder. */
  copy?: string
  isInBaseline?: boolean
  /** All that this folder held is among the entries, so whatever else turns up in it is new. */
  isOpened?: boolean
  /** Why nothing is known of what this folder held. */
  unlisted?: 'generated' | 'too large or unreadable'
}

export interface Site {
  workspace: string
  /** Crystra's own folder, which is never copied. */
  own: string
  /** For this call's copies. */
  folder: string
  /** In bytes. */
  room: number
}

export interface Interests {
  scopes: Scope[]
  /** Nothing when the workspace has no baseline. */
  leftOut: Record<keyof LeftOut, string[]> | undefined
  /** The text of a call that may change files which it does not name. */
  script: string | undefined
  /** Files that such a call may well rewrite, as a formatter does with those that the turn wrote. */
  watched: string[]
}

export const MOST_ENTRIES = 200_000
/** The less likely a change is, the less time goes into copies that are thrown away if it does not come. */
const BUDGETS: Record<Interest, Size> = {
  named: { entries: MOST_ENTRIES, bytes: Infinity },
  searched: { entries: 5000, bytes: 128 * 2 ** 20 },
  mentioned: { entries: 1000, bytes: 128 * 2 ** 20 },
  nearby: { entries: 300, bytes: 8 * 2 ** 20 },
}
const MOST_UNCERTAIN_COPIES = 20_000
const SEARCH_WITHOUT_BASELINE: Size = { entries: MOST_UNCERTAIN_COPIES, bytes: Infinity }
const DELETES_FOLDERS = /rmtree|rmSync|rimraf|rm_r|\.rm\(/i
const DELETES_FILES = /unlink|remove/i

const isBystander = (interest: Interest): boolean => interest === 'mentioned' || interest === 'nearby'

/** Whether a script has the file's name as a word of its own. */
export function mentions(script: string, path: string): boolean {
  const name = basename(path)
  if (!script.includes(name)) return false
  return new RegExp(`(?<![\\w.-])${name.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![\\w-]|\\.\\w)`).test(script)
}

/** A call that deletes what only the run tells most likely means the paths that its text has. */
function likelyDeleted(script: string, scopes: Scope[], mentioned: string[], workspace: string): string[] {
  if (DELETES_FOLDERS.test(script)) {
    // A folder of the baseline counts too, since it may hold a repository or ignored files.
    const words = new Set(script.match(/[\p{L}\p{N}_./-]+/gu)?.map((word) => resolve(workspace, word)))
    const inside = [...words].filter((path) => path !== workspace && isInside(path, workspace))
    return [...mentioned, ...inside.filter((path) => statOf(path)?.isDirectory() && placeOf(path) === path)]
  }
  const deletesUntold = scopes.some(
    ({ isUntold, how, sparesIgnored }) => isUntold && how === 'delete' && !sparesIgnored,
  )
  return deletesUntold || DELETES_FILES.test(script) ? mentioned : []
}

/** Gives a test for the paths outside the baseline that were looked at only because a program ran. */
export function bystanderTest(entries: Entry[]): (path: string) => boolean {
  const interests = new Map(entries.map(({ path, interest }) => [path, interest]))
  function test(path: string): boolean {
    const interest = interests.get(path)
    return interest ? isBystander(interest) : dirname(path) !== path && test(dirname(path))
  }
  return test
}

async function listEntries({ scopes, leftOut, script, watched }: Interests, site: Site): Promise<Entry[]> {
  const { workspace, own, room } = site

  const { unlisted = [], large = [] } = leftOut ?? {}
  const missing = new Set([...unlisted, ...large])
  const isInBaseline = (path: string): boolean =>
    leftOut !== undefined &&
    isInside(path, workspace) &&
    !/\/\.(?:git|crystra)(?:\/|$)/i.test(path.slice(workspace.length)) &&
    !isUnder(path, missing)
  const isBulk = bulkTest(workspace)
  // With no baseline, nothing says that a folder called build is ignored, and it may hold sources.
  const isGenerated = (path: string): boolean =>
    (leftOut ? !isInBaseline(path) : path.split(sep).includes('node_modules')) && isBulk(path)
  const entries = new Map<string, Entry>()

  const listed = { named: 0, searched: 0, mentioned: 0, nearby: 0 }

  async function add(path: string, stat: Stats | undefined, interest: Interest): Promise<void> {
    await pause()
    if (!stat || entries.has(path)) return
    const { ino, mode, size, mtimeMs, ctimeMs, birthtimeMs } = stat
    const facts = stat.isFile() ? { isInBaseline: isInBaseline(path) } : { state: await stateOf(path, stat) }
    entries.set(path, { path, interest, ino, mode, size, mtimeMs, ctimeMs, birthtimeMs, ...facts })
    listed[interest]++
  }

  async function list(root: string, interest: Interest, enters: (folder: string) => boolean): Promise<void> {
    function whyNotEntered(folder: string): Entry['unlisted'] {
      const isIgnorable = isBystander(interest) ? isGeneratedFolder(folder) : isGenerated(folder)
      if (folder === own || isIgnorable) return 'generated'
      return entries.size > MOST_ENTRIES || !enters(folder) ? 'too large or unreadable' : undefined
    }
    function open(folder: string): boolean {
      const [entry, why] = [entries.get(folder)!, whyNotEntered(folder)]
      if (!entry.isOpened) Object.assign(entry, { unlisted: why, isOpened: !why })
      return !why
    }
    const found = walk(root, open, (folder) =>
      Object.assign(entries.get(folder)!, { unlisted: 'too large or unreadable', isOpened: false }),
    )
    for (const [path, stat] of found) await add(path, stat, interest)
  }

  /** A folder is listed whole or not at all, so that an undo never brings back a part of it as if it were all. */
  async function listIfSmall(roots: string[], interest: Interest): Promise<void> {
    for (const root of roots) {
      if (entries.get(root)?.isOpened) continue
      const left = { entries: BUDGETS[interest].entries - listed[interest], bytes: Infinity }
      await list(root, interest, (folder) => folder !== root || !isLarger(root, left))
    }
  }

  for (const { path, how, isDeep } of scopes.filter(({ isSearch }) => !isSearch)) {
    // Nothing is lost by a move, so it is not worth all the room to bring back a part.
    const isTooLarge = how === 'move' && isLarger(path, { entries: MOST_ENTRIES, bytes: room })
    if (isDeep) await list(path, 'named', () => !isTooLarge)
    else await add(path, statOf(path), 'named')
  }
  const mentioned = (paths: string[]): string[] => paths.filter((path) => mentions(script ?? '', path))
  for (const path of likelyDeleted(script ?? '', scopes, mentioned([...large, ...unlisted]), workspace))
    if (!isLarger(path, { entries: MOST_UNCERTAIN_COPIES, bytes: room })) await list(path, 'named', () => true)
  for (const path of script === undefined ? [] : watched) await listIfSmall([path], 'searched')
  for (const { path, sparesIgnored } of scopes.filter(({ isSearch }) => isSearch)) {
    const inside = (paths: string[]): string[] => paths.filter((each) => isInside(each, path))
    if (isInBaseline(path)) {
      await listIfSmall(inside(sparesIgnored ? large : [...large, ...unlisted]), 'searched')
      continue
    }
    await list(path, path === workspace ? 'searched' : 'named', (folder) => basename(folder) !== '.git')
  }
  if (script !== undefined) {
    await listIfSmall(mentioned(large), 'searched')
    await listIfSmall(mentioned(unlisted), 'mentioned')
    await listIfSmall(unlisted, 'nearby')
  }
  return [...entries.values()]
}

/** Lists and copies what the call may change and the baseline does not hold. */
export async function captureBefore(interests: Interests, site: Site): Promise<Entry[]> {
  const entries = await listEntries(interests, site)
  const budgets = interests.leftOut ? BUDGETS : { ...BUDGETS, searched: SEARCH_WITHOUT_BASELINE }
  let { room } = site
  let count = 0
  for (const interest of ['named', 'searched', 'mentioned', 'nearby'] as const) {
    const budget = { ...budgets[interest] }
    const files = entries.filter((entry) => entry.interest === interest && !entry.state && !entry.isInBaseline)
    // Small files come first, so that one large file does not crowd out many. Where there are too many, the newest do,
    // since those are the least likely to have been committed.
    const isCrowded = files.length > budget.entries
    for (const file of files.toSorted((a, b) => (isCrowded ? b.mtimeMs - a.mtimeMs : a.size - b.size))) {
      const bytes = roomFor(file.size)
      if (budget.entries === 0 || bytes > Math.min(room, budget.bytes)) continue
      if (isBystander(interest) && isGeneratedFile(file.path)) continue
      const copy = String(count++)
      try {
        await copyBytes(file.path, join(site.folder, copy), file.size)
      } catch {
        // It is reported as lost if it changes.
        rmSync(join(site.folder, copy), { force: true })
        continue
      }
      file.copy = copy
      room -= bytes
      budget.bytes -= bytes
      budget.entries--
    }
  }
  return entries
}

// What the daily sweep does to the kit's stores. docs/reference/retention.md states these rules.
import { existsSync } from 'node:fs'
import { rm, rmdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describeProblems } from '@crystra/host-kit/config'
import { refuseLongerSettings } from '@crystra/host-kit/retention/longer-settings'
import { entriesIn, removeOldEntries } from '@crystra/host-kit/retention/old-files'
import { type Part, settingsFault, type Sweep } from '@crystra/host-kit/retention/sweep'
import { SAVED_RESULTS_FOLDER, savedResultMark } from './context/saved-results.ts'
import type { Kit } from './kit.ts'
import { LAYERS_FOLDER, sweepLayers } from './sandbox/cache-layers.ts'
import { expireRows } from './store/audit-chain.ts'
import { expireJobs } from './store/template-steps.ts'
import { allUndos, type StoredTurn } from './store/undo-turns.ts'
import { History } from './undo/history.ts'

/** A DSH that was killed leaves its tables of mounts. One that is running makes its own again. */
const MOUNT_TABLE_DAYS = 7

export function partsOfSweep(kit: Kit, { before, signal }: Sweep): Part[] {
  const { audit, retention, problems } = kit.config
  // A fault in one of the other sections says nothing about these.
  const doubts = problems.filter(({ path }) => !/^(?:context|loop|ptc|sandbox)\./.test(path))
  if (doubts.length > 0) throw settingsFault(describeProblems(doubts))
  const { undoneDays, savedResultDays, cacheDays, cacheMaxMb } = retention
  refuseLongerSettings(kit.home, 'runtime-kit', {
    'audit.retentionDays': audit.retentionDays,
    undoneDays,
    savedResultDays,
    'retention.cacheDays': cacheDays,
    cacheMaxMb,
  })
  const mostCacheBytes = cacheDays === 'forever' ? Infinity : cacheMaxMb * 2 ** 20
  return [
    () => expireJobs(kit.store, before(audit.retentionDays)),
    () => expireRows(kit.store, before(audit.retentionDays), signal),
    () => kit.store.shrink(),
    () => sweepUndone(new History(kit), before(undoneDays)),
    () => removeOldEntries(join(kit.home, 'crystra', 'mounts'), before(MOUNT_TABLE_DAYS)),
    () => sweepSavedResults(savedResultMark(kit.home), before(savedResultDays)),
    () => sweepLayers(join(kit.home, LAYERS_FOLDER), before(cacheDays), mostCacheBytes, signal),
  ]
}

/** `undos` are newest first. The latest of each workspace that still exists can be redone however old it is. */
function expiredUndos(undos: StoredTurn[], before: number, exists: (path: string) => boolean): StoredTurn[] {
  return [...Map.groupBy(undos, ({ workspace }) => workspace)].flatMap(([workspace, own]) =>
    own.slice(exists(workspace) ? 1 : 0).filter(({ at }) => at < before),
  )
}

/** An undo is forgotten before its copies go, so none that can be redone ever lacks them. */
async function sweepUndone(history: History, before: number): Promise<void> {
  const undos = allUndos(history.store)
  const expired = expiredUndos(undos, before, existsSync)
  if (expired.length > 0) await history.forget(expired.map(({ id }) => id))
  const kept = undos.filter((undo) => !expired.includes(undo))
  await removeOldEntries(history.undone, before, (name) => kept.some(({ id }) => name.endsWith(id.slice(0, 8))))
}

/** Only the files with this home's mark are touched. */
async function sweepSavedResults(mark: string, before: number): Promise<void> {
  async function sweepFolder(folder: string): Promise<boolean> {
    let hasRemoved = false
    for await (const { name, path, stats } of entriesIn(folder)) {
      const isDue = stats.isFile() && name.includes(mark) && stats.mtimeMs < before
      if (isDue) await rm(path, { force: true })
      if (isDue || (stats.isDirectory() && (await sweepFolder(path)))) hasRemoved = true
    }
    // This fails while anything else is in it.
    if (hasRemoved) await rmdir(folder).catch(() => {})
    return hasRemoved
  }
  if (before === 0) return
  for await (const { path, stats } of entriesIn(tmpdir(), SAVED_RESULTS_FOLDER))
    if (stats.isDirectory() && stats.uid === process.getuid?.()) await sweepFolder(path)
}

// Makes a call's step: what it changed, what others changed meanwhile, and what cannot be undone.
import { dirname, join } from 'node:path'
import { branchOf } from '@crystra/snapshots'
import { type Kit, tell } from '../kit.ts'
import { stepsAfter, type Turn } from '../store/undo-turns.ts'
import { compare } from './after.ts'
import { bystanderTest, mentions, type Site } from './before.ts'
import { blame, namingTest } from './blame.ts'
import type { Change, Step } from './change.ts'
import { roomFor, statOf } from './disk.ts'
import { isGeneratedFile, isKeptByProgram } from './generated.ts'
import type { History } from './history.ts'
import { namesOf, some } from './names.ts'
import { HEARTBEAT_MS, type RunningCall } from './running.ts'
import { scopesOf } from './scopes.ts'
import { TOOL_CHANGES } from './targets.ts'

/** Nobody opens and saves a new file as soon as this after the start of the call that makes it. */
const TOO_SOON_FOR_A_SAVE_MS = 2000

export const siteOf = (history: History, id: string, turn: Turn): Site => ({
  workspace: turn.workspace,
  own: dirname(history.root),
  folder: join(history.root, id),
  room: history.roomOf(turn),
})

/** One line of a report: a call, and some things about it. */
export const about = (title: string, things: string[]): string[] =>
  things.length > 0 ? [`${title}: ${some(things)}`] : []

export function warn(kit: Kit, { session }: Turn, detail: string): void {
  tell(`Undo will not cover ${detail}`)
  kit.audit.record({ session, tool: 'runtime_kit_undo', action: 'guard', result: 'error', detail })
}

/** Whether the settings want a copy for a deletion, or for any other change. */
export const isWanted = ({ config }: Kit, isDeletion: boolean): boolean =>
  isDeletion ? config.sandbox.deletionProtection : config.sandbox.backupEnabled
export const whatIsOff = (kit: Kit): string => `${isWanted(kit, false) ? 'deletionProtection' : 'backupEnabled'} is off`

/** How a call came to go on, or may have, with nobody watching. */
export interface Unwatched {
  since: number
  cause: 'crash' | 'background'
}

export async function stepOf(kit: Kit, history: History, call: RunningCall, unwatched?: Unwatched): Promise<Step> {
  const { id, turn, title, reach, entries, script, branch, began } = call
  const names = (paths: string[]): string => namesOf(paths, turn.workspace)
  const scopesNow = scopesOf(reach)
  const baseline = call.leftOut ? history.baselineOf(turn.workspace) : undefined
  const found = await compare(call, scopesNow, baseline, siteOf(history, id, turn))

  const scopes = [...call.scopes, ...scopesNow]
  const isNamed = namingTest(scopes)
  const isKeptChange = ({ path, after }: Change): boolean =>
    isWanted(kit, after.kind === 'absent') || isNamed(path, after.kind === 'absent')
  // A job that is known to have run on is taken to have written the paths that it names.
  const isLate = (path: string): boolean =>
    unwatched !== undefined &&
    (statOf(path)?.ctimeMs ?? 0) > unwatched.since + 2 * HEARTBEAT_MS &&
    (unwatched.cause === 'crash' || !isNamed(path, false))
  const { changes, strays } = blame(found.changes.filter(isKeptChange), {
    scopes,
    entries,
    script,
    isLate,
    isHardLinked: (path) => (statOf(path)?.nlink ?? 0) > 1 && statOf(path)!.isFile(),
    began,
    // Another turn's claim to a file that it does not name is no better than this one's.
    recorded: stepsAfter<Step>(history.store, call.lastStep).map(({ step, turn: owner }) => ({
      ...step,
      changes: step.changes.filter(({ isUnnamed }) => owner === turn.id || !isUnnamed),
    })),
    rivalScopes: history.running.ofOtherTurns(turn).flatMap((rival) => rival.scopes),
  })

  // A log that grew is no loss. Nor, most likely, is a large file that the call does not mention and that is still there.
  const isBystander = bystanderTest(entries)
  const uncopied = found.lost.filter((path) => !(isBystander(path) && isGeneratedFile(path)))
  const isLoss = (path: string): boolean =>
    isBystander(path) ? !statOf(path) || mentions(script ?? '', path) : script !== undefined || isNamed(path, true)
  const lost = uncopied.filter(isLoss)
  const rewritten = uncopied.filter((path) => isBystander(path) && !isLoss(path) && !isKeptByProgram(path))
  const losses = lost.length > 0 ? [`${names(lost)} (unreadable, or over the limits of sandbox.backupMaxMb)`] : []
  for (const loss of about(title, losses)) warn(kit, turn, loss)
  const late = unwatched?.cause === 'crash' ? strays.map(({ path }) => path).filter(isLate) : []
  const branchNow = branch && branchOf(turn.workspace)
  const left = branchNow && branchNow !== branch ? branch : undefined
  const wasThere = new Set(entries.map(({ path }) => path))
  const isMade = namingTest(call.scopes.filter(({ path, isSearch }) => !isSearch && !wasThere.has(path)))
  const isOwnWork = ({ path }: Change): boolean =>
    reach.origin === 'typed' || (isMade(path, false) && (statOf(path)?.ctimeMs ?? 0) < began + TOO_SOON_FOR_A_SAVE_MS)
  const copies = [...changes, ...strays].flatMap(({ before }) => (before.kind === 'file' && before.copy) || [])
  return {
    call: id,
    began,
    changes: changes.map((change) => (isOwnWork(change) ? { ...change, isOwnWork: true } : change)),
    strays,
    left,
    origin: reach.origin,
    bytes: [...new Set(copies)].reduce((sum, copy) => sum + roomFor(statOf(join(history.root, copy))?.size ?? 0), 0),
    gaps: about(title, [
      ...losses,
      ...new Set([...call.gaps, ...(found.changes.every(isKeptChange) ? [] : [whatIsOff(kit)])]),
      ...(late.length > 0 && changes.length === 0 ? [`${names(late)} (changed later, perhaps by this command)`] : []),
    ]),
    notes: [
      ...about(title, [
        ...(left ? [`the switch from ${left} to ${branchNow}`] : []),
        ...(rewritten.length > 0 ? [`${names(rewritten)} (ignored, too large to copy, and changed meanwhile)`] : []),
        ...(found.skipped.length > 0 ? [`${names(found.skipped)} (large or generated)`] : []),
      ]),
      // These go without the command, so that a turn's many runs of one program make one line.
      ...(baseline ? reach.unknowns.flatMap(beyondSnapshot) : []),
    ],
  }
}

/** What is left of an unknown once the workspace has been compared. */
function beyondSnapshot(unknown: string): string[] {
  if (unknown === TOOL_CHANGES) return []
  if (unknown.startsWith("git's")) return ["git's index, branches and stash"]
  return [unknown.startsWith('what ') ? `${unknown} outside the workspace, in .git or in large ignored files` : unknown]
}

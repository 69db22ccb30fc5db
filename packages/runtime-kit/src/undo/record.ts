// Records one call: its state before is stored first, and what differs afterwards becomes a step of its turn.
import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { isInside } from '@crystra/host-kit/paths'
import { redact } from '@crystra/host-kit/redaction'
import { shorten } from '@crystra/host-kit/text'
import type { LeftOut } from '@crystra/snapshots'
import { type Kit, tell } from '../kit.ts'
import { addStep, lastStepId, stepsAfter, type Turn } from '../store/undo-turns.ts'
import { compare } from './after.ts'
import { captureBefore, mentions, type Site } from './before.ts'
import { blame, namingTest } from './blame.ts'
import type { Change, Step } from './change.ts'
import { namesIn, realOf, roomFor, statOf } from './disk.ts'
import { isGeneratedFile } from './generated.ts'
import { branchOf } from './git.ts'
import { History } from './history.ts'
import { namesOf, some } from './names.ts'
import { HEARTBEAT_MS, type RunningCall } from './running.ts'
import { scopesOf } from './scopes.ts'
import { type Call, isFileTool, isOpenEnded, reachOf } from './targets.ts'

export interface OpenTurn extends Turn {
  began: number
  /** The files that it has changed so far. */
  touched: Set<string>
}

export interface Recording {
  /** From now on, a change is more likely a person's than the call's. */
  stopWatching(): void
  /** `note` says why the call may do more after this. */
  finish(note?: string): Promise<void>
}

const MOST_WATCHED = 200

const siteOf = (history: History, id: string, turn: Turn): Site => ({
  workspace: turn.workspace,
  own: dirname(history.root),
  folder: join(history.root, id),
  room: history.roomOf(turn),
})

const about = (title: string, things: string[]): string[] => (things.length > 0 ? [`${title}: ${some(things)}`] : [])

function warn(kit: Kit, { session }: Turn, detail: string): void {
  tell(`Undo will not cover ${detail}`)
  kit.audit.record({ session, tool: 'runtime_kit_undo', action: 'write', result: 'error', detail })
}

/** Whether the settings want a copy for a deletion, or for any other change. */
const isWanted = ({ config }: Kit, isDeletion: boolean): boolean =>
  isDeletion ? config.sandbox.deletionProtection : config.sandbox.backupEnabled
const whatIsOff = (kit: Kit): string => `${isWanted(kit, false) ? 'deletionProtection' : 'backupEnabled'} is off`

async function begin(kit: Kit, history: History, open: OpenTurn, call: Call, title: string): Promise<RunningCall> {
  const turn = { id: open.id, session: open.session, workspace: realOf(open.workspace) }
  const id = `${turn.id}.${randomUUID()}`
  const [began, lastStep] = [Date.now(), lastStepId(history.store)]
  const whole = await reachOf(call, turn.workspace)
  const reach = { ...whole, targets: whole.targets.filter(({ how }) => isWanted(kit, how === 'delete')) }
  const gaps = reach.targets.length < whole.targets.length ? [whatIsOff(kit)] : []
  const text = call.name === 'bash' ? String(call.args.command) : JSON.stringify(call.args)
  const script = isOpenEnded(whole) ? redact(text) : undefined

  async function holdBaseline(): Promise<LeftOut | undefined> {
    try {
      if (isInside(realOf(homedir()), turn.workspace)) throw new Error('it holds the whole home folder')
      return await history.baselineOf(turn.workspace).hold(id)
    } catch (error) {
      if (reach.unknowns.length > 0)
        gaps.push(`${some(reach.unknowns)} (the workspace has no snapshot: ${messageOf(error)})`)
      return undefined
    }
  }

  // A file tool changes its one file and no other, so there is nothing else to compare.
  const [leftOut, branch] = await Promise.all([
    isFileTool(call) ? undefined : holdBaseline(),
    call.name === 'bash' && /\bgit\b/.test(text) ? branchOf(turn.workspace) : undefined,
  ])
  const site = siteOf(history, id, turn)
  mkdirSync(site.folder, { recursive: true, mode: 0o700 })
  const scopes = scopesOf(reach)
  const watched = [...open.touched].slice(-MOST_WATCHED)
  const entries = await captureBefore({ scopes, leftOut, script, watched }, site)
  return { id, turn, title, began, lastStep, reach, script, gaps, branch, scopes, entries, hasBaseline: !!leftOut }
}

/** `watchedUntil` is given when the call went on, or may have, with nobody watching. */
async function stepOf(kit: Kit, history: History, call: RunningCall, watchedUntil?: number): Promise<Step> {
  const { id, turn, title, reach, entries, script, branch, began } = call
  const names = (paths: string[]): string => namesOf(paths, turn.workspace)
  const scopesNow = scopesOf(reach)
  const baseline = call.hasBaseline ? history.baselineOf(turn.workspace) : undefined
  const found = await compare(call, scopesNow, baseline, siteOf(history, id, turn))

  const scopes = [...call.scopes, ...scopesNow]
  const isNamed = namingTest(scopes)
  const isKeptChange = ({ path, after }: Change): boolean =>
    isWanted(kit, after.kind === 'absent') || isNamed(path, after.kind === 'absent')
  const isLate = (path: string): boolean => (statOf(path)?.ctimeMs ?? 0) > (watchedUntil ?? Infinity) + 2 * HEARTBEAT_MS
  const { changes, strays } = blame(found.changes.filter(isKeptChange), {
    scopes,
    entries,
    script,
    isLate,
    began,
    // Another turn's claim to a file that it does not name is no better than this one's.
    recorded: stepsAfter<Step>(history.store, call.lastStep).map(({ step, turn: owner }) => ({
      ...step,
      changes: step.changes.filter(({ isUnnamed }) => owner === turn.id || !isUnnamed),
    })),
    rivalScopes: history.running.ofOtherTurns(turn).flatMap((rival) => rival.scopes),
  })

  // A log that grew, or a large file that someone else was writing, is no loss.
  const nearby = new Set(entries.flatMap(({ path, interest }) => (interest === 'nearby' ? path : [])))
  const lost = found.lost.filter((path) => {
    if (nearby.has(path)) return (!statOf(path) || mentions(script ?? '', path)) && !isGeneratedFile(path)
    return script !== undefined || isNamed(path, true)
  })
  const losses = lost.length > 0 ? [`${names(lost)} (unreadable, or over the limits of sandbox.backupMaxMb)`] : []
  for (const loss of about(title, losses)) warn(kit, turn, loss)
  const late = strays.map(({ path }) => path).filter(isLate)
  const branchNow = branch && (await branchOf(turn.workspace))
  const left = branch && branchNow !== branch ? branch : undefined
  const copies = [...changes, ...strays].flatMap(({ before }) => (before.kind === 'file' && before.copy) || [])
  return {
    call: id,
    began,
    changes,
    strays,
    left,
    origin: reach.origin,
    bytes: [...new Set(copies)].reduce((sum, copy) => sum + roomFor(statOf(join(history.root, copy))?.size ?? 0), 0),
    gaps: about(title, [
      ...losses,
      ...new Set([...call.gaps, ...(found.changes.every(isKeptChange) ? [] : [whatIsOff(kit)])]),
      ...(late.length > 0 && changes.length === 0 ? [`${names(late)} (changed later, perhaps by this command)`] : []),
    ]),
    notes: about(title, [
      ...(left ? [`the switch from ${left} to ${branchNow || 'no branch'}`] : []),
      ...(found.skipped.length > 0 ? [`${names(found.skipped)} (large or generated)`] : []),
      ...(baseline ? reach.unknowns.flatMap(beyondSnapshot) : []),
    ]),
  }
}

/** What is left of an unknown once the workspace has been compared. */
function beyondSnapshot(unknown: string): string[] {
  if (unknown === 'what this tool changed') return []
  if (unknown.startsWith("git's")) return ["git's index, branches and stash"]
  return [unknown.startsWith('what ') ? `${unknown} outside the workspace or in large ignored files` : unknown]
}

/** Stores a call's step, and drops the copies of what did not change. */
async function finish(kit: Kit, call: RunningCall, watchedUntil?: number, note?: string): Promise<Change[]> {
  const history = new History(kit)
  const { id, turn, title } = call
  // A crash may have come between the storing of the step and the removal of the call's file.
  const stored = stepsAfter<Step>(history.store, call.lastStep).find(({ step }) => step.call === id)?.step
  const step =
    stored ??
    (await stepOf(kit, history, call, watchedUntil).catch((error: unknown): Step => {
      const gaps = about(title, [`no snapshot (${messageOf(error)})`])
      warn(kit, turn, gaps.join())
      return { call: id, changes: [], gaps, bytes: 0 }
    }))
  step.notes = [...(step.notes ?? []), ...about(title, note ? [note] : [])]
  const all = [...step.changes, ...(step.strays ?? [])]
  if (!stored && all.length + step.gaps.length + step.notes.length > 0) await addStep(history.store, turn, step)
  history.running.remove(id)
  history.baselineOf(turn.workspace).release(id)

  const folder = join(history.root, id)
  const kept = new Set(all.flatMap(({ before }) => (before.kind === 'file' ? basename(before.copy ?? '') : [])))
  if (kept.size === 0) rmSync(folder, { recursive: true, force: true })
  else for (const name of namesIn(folder)) if (!kept.has(name)) rmSync(join(folder, name))
  await history.trim(turn)
  return step.changes
}

let finishingOrphans: Promise<unknown> = Promise.resolve()

/** Finishes the records of calls during which DSH was killed. It comes before any later call or undo. */
export function finishOrphans(kit: Kit): Promise<void> {
  const work = finishingOrphans.then(async () => {
    const { running } = new History(kit)
    const orphans = running.adoptOrphans().toSorted((a, b) => a.began - b.began)
    try {
      for (const call of orphans) await finish(kit, call, running.watchedUntil(call.id))
    } finally {
      for (const { id } of orphans) running.abandon(id)
    }
  })
  finishingOrphans = work.catch(() => {})
  return work
}

/** Stores the state before a call. A failure is reported, and stops nothing. */
export async function startRecording(kit: Kit, turn: OpenTurn, call: Call): Promise<Recording | undefined> {
  const text = call.name === 'bash' ? String(call.args.command) : call.name
  const title = shorten(redact(text).replaceAll(/\s+/g, ' '), 100)
  try {
    kit.expireOldRecords()
    await finishOrphans(kit)
    const history = new History(kit)
    const { running } = history
    const started = await begin(kit, history, turn, call, title)
    running.add(started)
    const heartbeat = setInterval(() => running.touch(started.id), HEARTBEAT_MS).unref()
    let watchedUntil: number | undefined
    return {
      stopWatching() {
        clearInterval(heartbeat)
        watchedUntil ??= Date.now()
      },
      async finish(note) {
        clearInterval(heartbeat)
        try {
          for (const { path, after } of await finish(kit, started, watchedUntil, note))
            if (after.kind === 'file') turn.touched.add(path)
        } catch (error) {
          running.abandon(started.id)
          tell(`Undo could not store the record of ${title}, and will try again: ${messageOf(error)}`)
        }
      },
    }
  } catch (error) {
    const gaps = about(title, [`no snapshot (${messageOf(error)})`])
    warn(kit, turn, gaps.join())
    try {
      await addStep(kit.store, { ...turn, workspace: realOf(turn.workspace) }, { changes: [], gaps, bytes: 0 } as Step)
    } catch {
      // The store is what failed, and the warning has said so.
    }
    return undefined
  }
}

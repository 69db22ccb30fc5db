import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import { isInside } from '@crystra/host-kit/paths'
import { ABSENT, type Change, isSame, merge, type State, type Step } from './change.ts'
import { copyBytes, digestOf, namesIn, placeOf, roomFor, stateOf, statOf } from './disk.ts'
import { addStep, type Turn } from '../store/undo-turns.ts'
import type { History } from './history.ts'
import { namesOf, raw } from './names.ts'

export interface Plan {
  /** From what is there now to what was there, parents first. */
  moves: Change[]
  /** Changed since, by someone else. */
  conflicts: string[]
}

export async function planUndo(all: Change[]): Promise<Plan> {
  const { changes, edited } = merge(all)
  const { moves, conflicts }: Plan = { moves: [], conflicts: [] }
  const unlinked: string[] = []
  for (const { path, before, after } of changes) {
    const isBehindLink = unlinked.some((link) => isInside(path, link))
    const now = isBehindLink ? ABSENT : await stateOf(path, statOf(path))
    // Undo is not confined, so it never writes through a link that has replaced a folder.
    if (!isBehindLink && placeOf(path) !== path) conflicts.push(path)
    else if (isSame(now, before)) continue
    else if (edited.has(path) || !isSame(now, after)) conflicts.push(path)
    else {
      moves.push({ path, before: now, after: before })
      if (now.kind === 'link') unlinked.push(path)
    }
  }
  // A folder stays while it holds something that the turn did not make.
  const going = new Map(moves.map((move) => [move.path, move]))
  for (const { path, before, after } of moves.toReversed()) {
    if (before.kind !== 'folder' || after.kind === 'folder') continue
    if (namesIn(path).every((name) => going.has(join(path, name)))) continue
    going.delete(path)
    if (after.kind !== 'absent') conflicts.push(path)
  }
  return { moves: [...going.values()], conflicts }
}

async function putFile(
  path: string,
  { copy = '', mode }: Extract<State, { kind: 'file' }>,
  root: string,
): Promise<void> {
  const temporary = join(dirname(path), `.crystra-undo-${randomUUID()}`)
  try {
    await copyBytes(join(root, copy), temporary, fs.statSync(raw(join(root, copy))).size)
    fs.chmodSync(raw(temporary), mode)
    fs.renameSync(raw(temporary), raw(path))
  } finally {
    if (statOf(temporary)) fs.unlinkSync(raw(temporary))
  }
}

/** Brings each path to its `after`, from whatever an interrupted attempt left. */
async function apply(moves: Change[], root: string): Promise<void> {
  for (const { path, after } of moves.toReversed()) {
    const stat = placeOf(path) === path ? statOf(path) : undefined
    if (stat?.isDirectory()) {
      if (after.kind !== 'folder') fs.rmdirSync(raw(path))
    } else if (stat && after.kind !== 'file') fs.unlinkSync(raw(path))
  }
  for (const { path, after } of moves) {
    if (after.kind === 'absent') continue
    if (placeOf(path) !== path) throw new Error(`${path} now lies behind a link`)
    fs.mkdirSync(raw(after.kind === 'folder' ? path : dirname(path)), { recursive: true })
    if (after.kind === 'link') fs.symlinkSync(raw(after.target), raw(path))
    if (after.kind === 'file') await putFile(path, after, root)
  }
  for (const { path, after } of moves.toReversed()) if (after.kind === 'folder') fs.chmodSync(raw(path), after.mode)
}

/**
 * Makes all the moves or none. What they replace is first set aside under its own name, and recorded as the turn `record`.
 * Gives the recorded changes, and the folder with those files.
 */
export async function restore(
  moves: Change[],
  history: History,
  record: Turn,
): Promise<{ changes: Change[]; folder: string }> {
  const { root } = history
  const { workspace } = record
  for (const { path, after } of moves) {
    if (after.kind !== 'file') continue
    const copy = join(root, after.copy ?? '')
    const stat = statOf(copy)
    if (!stat?.isFile() || (await digestOf(copy, stat.size)) !== after.digest)
      throw new CrystraError(`Nothing was changed: the copy of ${namesOf([path], workspace)} is missing or damaged.`)
  }

  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '')
  const folder = join(history.undone, `${time}-${record.id.slice(0, 8)}`)
  const changes: Change[] = []
  let bytes = 0
  try {
    for (const { path, before, after, isSpare } of moves) {
      const copy = join(folder, isInside(path, workspace) ? relative(workspace, path) : join('outside-workspace', path))
      changes.push({
        path,
        before: before.kind === 'file' ? { ...before, copy: relative(root, copy) } : before,
        after,
        isSpare,
      })
      if (before.kind !== 'file') continue
      fs.mkdirSync(raw(dirname(copy)), { recursive: true, mode: 0o700 })
      const { size } = fs.statSync(raw(path))
      await copyBytes(path, copy, size)
      if (isSpare) bytes += roomFor(size)
    }
    await addStep(history.store, record, { changes, gaps: [], bytes } as Step)
  } catch (error) {
    fs.rmSync(folder, { recursive: true, force: true })
    throw new CrystraError(`Nothing was changed, since the present files could not be set aside: ${messageOf(error)}.`)
  }

  try {
    await apply(moves, root)
  } catch (error) {
    const back: Change[] = []
    for (const { path, before, after } of changes)
      if (!isSame(await stateOf(path, statOf(path)), before)) back.push({ path, before: after, after: before })
    await apply(back, root)
    await history.forget([record.id])
    fs.rmSync(folder, { recursive: true, force: true })
    throw new CrystraError(`Nothing was changed: ${messageOf(error)}.`)
  }
  return { changes, folder }
}

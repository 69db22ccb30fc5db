import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import { ABSENT, type Change, isSame, merge, type State } from './change.ts'
import { copyBytes, digestOf, isInside, placeOf, stateOf, statOf } from './disk.ts'
import type { Turn } from '../store/undo-turns.ts'
import type { History } from './history.ts'
import { roomFor } from './snapshot.ts'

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
    const now = isBehindLink ? ABSENT : await stateOf(path)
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
    if (fs.readdirSync(path).every((name) => going.has(join(path, name)))) continue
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
    await copyBytes(join(root, copy), temporary, fs.statSync(join(root, copy)).size)
    fs.chmodSync(temporary, mode)
    fs.renameSync(temporary, path)
  } finally {
    fs.rmSync(temporary, { force: true })
  }
}

/** Brings each path to its `after`, from whatever an interrupted attempt left. */
async function apply(moves: Change[], root: string): Promise<void> {
  for (const { path, after } of moves.toReversed()) {
    const stat = placeOf(path) === path ? statOf(path) : undefined
    if (stat?.isDirectory()) {
      if (after.kind !== 'folder') fs.rmdirSync(path)
    } else if (stat && after.kind !== 'file') fs.unlinkSync(path)
  }
  for (const { path, after } of moves) {
    if (after.kind === 'absent') continue
    if (placeOf(path) !== path) throw new Error(`${path} now lies behind a link`)
    fs.mkdirSync(after.kind === 'folder' ? path : dirname(path), { recursive: true })
    if (after.kind === 'link') fs.symlinkSync(after.target, path)
    if (after.kind === 'file') await putFile(path, after, root)
  }
  for (const { path, after } of moves.toReversed()) if (after.kind === 'folder') fs.chmodSync(path, after.mode)
}

/** Makes all the moves or none. What they replace is first recorded as the turn `record`. */
export async function restore(moves: Change[], history: History, record: Turn): Promise<void> {
  const { root } = history
  for (const { path, after } of moves) {
    if (after.kind !== 'file') continue
    const copy = join(root, after.copy ?? '')
    const stat = statOf(copy)
    if (!stat?.isFile() || (await digestOf(copy, stat.size)) !== after.digest)
      throw new CrystraError(`Nothing was changed: the copy of ${path} is missing or damaged.`)
  }

  const folder = history.newFolder(record)
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  const changes: Change[] = []
  let bytes = 0
  for (const { path, before, after } of moves) {
    const copy = join(folder, String(changes.length))
    changes.push({ path, before: before.kind === 'file' ? { ...before, copy: relative(root, copy) } : before, after })
    if (before.kind !== 'file') continue
    const { size } = fs.statSync(path)
    await copyBytes(path, copy, size)
    bytes += roomFor(size)
  }
  await history.add(record, { changes, gaps: [], bytes })

  try {
    await apply(moves, root)
  } catch (error) {
    const back: Change[] = []
    for (const { path, before, after } of changes)
      if (!isSame(await stateOf(path), before)) back.push({ path, before: after, after: before })
    await apply(back, root)
    await history.forget([record.id])
    throw new CrystraError(`Nothing was changed: ${messageOf(error)}.`)
  }
}

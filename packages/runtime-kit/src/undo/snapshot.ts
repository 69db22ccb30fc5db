import { mkdirSync, rmSync, type Stats, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { ABSENT, type Change, isSame, type State, type Step } from './change.ts'
import { copyBytes, digestOf, isInside, stateOf, statOf } from './disk.ts'
import { readBlobs } from './git.ts'
import { scopesOf } from './scopes.ts'
import { isBulky, list, survey } from './survey.ts'
import type { Reach } from './targets.ts'

export interface Site {
  workspace: string
  /** A new folder in the snapshots folder, for this call's copies. */
  folder: string
  /** In bytes. */
  room: number
}

/** `lost` names what was changed or deleted with no copy. */
export type Finish = () => Promise<Step & { lost: string[] }>

const MOST_COPIES = 20_000
/** File times move in ticks, so an equal time proves nothing about a file as new as this. */
const TICK_MS = 50
const BLOCK_BYTES = 4096

export const roomFor = (size: number): number => Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES
const isAsItWas = (old: Stats, now: Stats | undefined): boolean =>
  old.ino === now?.ino && old.ctimeMs === now.ctimeMs && old.size === now.size

/** Copies what the call may change. The function that it gives, called afterwards, keeps only what did change. */
export async function takeSnapshot({ targets, mayMove }: Reach, { workspace, folder, room }: Site): Promise<Finish> {
  const began = Date.now()
  const own = dirname(dirname(folder))
  const scopes = scopesOf(targets)
  const before = await survey(scopes, workspace, own)
  const others = new Map<string, State>()
  const copies = new Map<string, string>()
  let count = 0

  function reserve(size: number): string | undefined {
    if (roomFor(size) > room) return undefined
    room -= roomFor(size)
    if (count === 0) mkdirSync(folder, { recursive: true, mode: 0o700 })
    return join(folder, String(count++))
  }

  // Small files first, so that one large file does not crowd out many.
  const uncopied = [...before.stats].filter(([path]) => !before.blobs.has(path))
  for (const [path, stat] of uncopied.toSorted(([, a], [, b]) => a.size - b.size)) {
    if (!stat.isFile()) others.set(path, await stateOf(path, stat))
    const copy = stat.isFile() && count < MOST_COPIES ? reserve(stat.size) : undefined
    // A file that cannot be copied is reported as lost if it changes.
    if (copy)
      await copyBytes(path, copy, stat.size).then(
        () => copies.set(path, copy),
        () => rmSync(copy, { force: true }),
      )
  }

  async function fetchFromGit(changed: [string, Stats][]): Promise<void> {
    const wanted = changed.flatMap(([path, { size }]) => {
      const blob = before.blobs.get(path)
      const copy = blob && reserve(size)
      return blob && copy ? { path, blob, copy } : []
    })
    const blobs = await readBlobs(
      workspace,
      wanted.map(({ blob }) => blob),
    )
    for (const { path, blob, copy } of wanted) {
      const bytes = blobs.get(blob)
      if (!bytes || bytes.length !== before.stats.get(path)?.size) continue
      writeFileSync(copy, bytes, { mode: 0o600 })
      copies.set(path, copy)
    }
  }

  async function oldState(path: string, { mode, size }: Stats): Promise<State | undefined> {
    const copy = copies.get(path)
    if (!copy) return others.get(path)
    return {
      kind: 'file',
      mode: mode & 0o7777,
      digest: await digestOf(copy, size),
      copy: relative(dirname(folder), copy),
    }
  }

  return async () => {
    const known = new Set(scopes.map(({ path }) => path))
    const isNew = (path: string): boolean => !known.has(path) && (statOf(path)?.ctimeMs ?? 0) > began - TICK_MS
    const matched = scopesOf(
      targets.filter(({ word, names = [] }) => [word, ...names].some(({ kind }) => kind === 'pattern')),
    )
    const skipped = new Set(before.skipped)
    const after = await list([...scopes, ...matched.filter(({ path }) => isNew(path))], (path) => {
      if (basename(path) === 'node_modules' && !before.stats.has(path) && isBulky(path)) skipped.add(path)
      return path === own || skipped.has(path)
    })
    const failed = [...before.failed, ...after.failed]
    const now = (path: string): Stats | undefined =>
      after.stats.get(path) ?? (failed.length > 0 ? statOf(path) : undefined)
    const suspects = [...before.stats].filter(
      ([path, old]) => !isAsItWas(old, now(path)) || (copies.has(path) && old.ctimeMs > began - TICK_MS),
    )
    await fetchFromGit(suspects)

    const changes: Change[] = []
    const lost: string[] = []
    let bytes = 0
    for (const [path, stat] of suspects) {
      const old = await oldState(path, stat)
      const state = old && now(path) ? await stateOf(path) : ABSENT
      if (!old) lost.push(path)
      if (!old || isSame(old, state)) continue
      changes.push({ path, before: old, after: state })
      if (copies.delete(path)) bytes += roomFor(stat.size)
    }
    const mayHoldOnlyCopy =
      mayMove && [...lost, ...before.skipped, ...before.failed.keys()].some((path) => !statOf(path))
    for (const [path, stat] of mayHoldOnlyCopy ? [] : after.stats)
      if (!before.stats.has(path) && !failed.some(([root]) => isInside(path, root)))
        changes.push({ path, before: ABSENT, after: await stateOf(path, stat) })

    for (const copy of copies.values()) rmSync(copy, { force: true })
    if (count > 0 && !changes.some((change) => change.before.kind === 'file')) rmSync(folder, { recursive: true })
    const name = (path: string): string => relative(workspace, path) || '.'
    const gaps = [
      ...[...skipped].map((path) => `${name(path)} (large and ignored)`),
      ...[...new Map(failed)].map(([path, why]) => `part of ${name(path)} (${why})`),
      ...(mayHoldOnlyCopy ? ['its new files, which may be the only copies of what it moved'] : []),
    ]
    return { changes, gaps, bytes, lost: lost.map(name) }
  }
}

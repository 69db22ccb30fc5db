// Remembers the permissions that git does not, so that a private file never comes back readable by all.
import type { Stats } from 'node:fs'
import { stampOf } from './disk.ts'
import type { Modes } from './memory.ts'

const FRESH_MS = 2000

export const usualModeOf = (isExecutable: boolean): number => (isExecutable ? 0o755 : 0o644)

/** Forgets the files that last changed so long ago that git would notice another change. A stamp ends with that time. */
export function withoutSettled({ unusual, fresh }: Modes = { unusual: [], fresh: [] }): Modes {
  return { unusual, fresh: fresh.filter(([, stamp]) => Number(stamp.split(' ').at(-1)) > Date.now() - FRESH_MS) }
}

/** Brings the modes up to date with the files and folders that a scan has just looked at. */
export function withModesOf(seen: Map<string, Stats | undefined>, modes: Modes): Modes {
  const [unusual, fresh] = [new Map(modes.unusual), new Map(modes.fresh)]
  for (const [name, stat] of seen) {
    unusual.delete(name)
    fresh.delete(name)
    if (!stat || stat.isSymbolicLink()) continue
    const mode = stat.mode & 0o7777
    if (mode !== usualModeOf(stat.isDirectory() || (mode & 0o100) !== 0)) unusual.set(name, mode)
    if (stat.isFile() && stat.ctimeMs > Date.now() - FRESH_MS) fresh.set(name, stampOf(stat))
  }
  return { unusual: [...unusual], fresh: [...fresh] }
}

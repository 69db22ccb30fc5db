// What root needs to stay root inside a command: every user's and group's id.
import { readFileSync } from 'node:fs'

export interface AllIds {
  /** The texts of a user namespace's uid_map and gid_map. */
  users: string
  groups: string
  /** The one user id that is left out. Root has no power over what it owns, so it owns the masks. */
  stranger: number
}

/** CAP_SETGID, CAP_SETUID, CAP_SYS_ADMIN and CAP_SETFCAP. */
const NEEDED = (1n << 6n) | (1n << 7n) | (1n << 21n) | (1n << 31n)

const rangesIn = (map: string): { first: number; count: number }[] =>
  [...map.matchAll(/(\d+) +\d+ +(\d+)/g)].map(([, first, count]) => ({ first: Number(first), count: Number(count) }))

/** From the texts of a process's status, uid_map and gid_map. It gives nothing where that process cannot map others' ids. */
export function allIdsIn(status: string, userMap: string, groupMap: string): AllIds | undefined {
  const capabilities = BigInt(`0x${/^CapEff:\s*(\w+)/m.exec(status)?.[1] ?? 0}`)
  const users = rangesIn(userMap)
  const last = users.at(-1)
  if ((capabilities & NEEDED) !== NEEDED || !last || last.count < 2) return undefined
  last.count--
  const mapOf = (ranges: typeof users): string =>
    ranges.map(({ first, count }) => `${first} ${first} ${count}`).join('\n')
  return { users: mapOf(users), groups: mapOf(rangesIn(groupMap)), stranger: last.first + last.count }
}

const readOwn = (name: string): string => readFileSync(`/proc/self/${name}`, 'utf8')

/** It gives nothing for an ordinary user, and for root in a container that withholds those powers. */
export function allIds(): AllIds | undefined {
  if (process.getuid?.() !== 0) return undefined
  try {
    return allIdsIn(readOwn('status'), readOwn('uid_map'), readOwn('gid_map'))
  } catch {
    return undefined
  }
}

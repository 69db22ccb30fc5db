// What a turn did, with its values masked, so that two turns of one chore look alike however they were done or asked for.
import type { Effect, FileChange, Snapshots } from '@crystra/snapshots'
import type { Marks } from './chores.ts'
import { sha256 } from '@crystra/host-kit/files'
import { type Outcome, outcomeOf } from './outcome.ts'
import type { Turn } from './turns/turn.ts'

const WORD = /[\p{L}\p{N}]+/gu
/** A turn that changes more files is marked by these alone. */
export const MOST_FILES = 20

/** Puts one star in place of each run of numbers and of words from the request. */
function maskerFor(request: string): (text: string) => string {
  const asked = new Set(request.toLowerCase().match(WORD))
  return (text) =>
    text
      .replace(WORD, (word) => (asked.has(word.toLowerCase()) || /\d/.test(word) ? '*' : word))
      .replace(/\*(?:[\s._/-]*\*)+/g, '*')
}

/** The lines that a change added and those that it removed. A deleted file has neither. */
export async function changedLines(
  { before, after }: FileChange,
  snapshots: Snapshots,
): Promise<{ added: string[]; removed: string[] }> {
  if (!after) return { added: [], removed: [] }
  const linesOf = async (version: FileChange['before']): Promise<Set<string>> =>
    new Set(version ? String(await snapshots.read(version).catch(() => '')).split('\n') : [])
  const [old, now] = await Promise.all([linesOf(before), linesOf(after)])
  return { added: [...now.difference(old)], removed: [...old.difference(now)] }
}

/** Which kinds of ref moved and how, and whether the branch was switched. */
export function refKindsOf({ refs, head }: Outcome): string[] {
  const kinds = [...refs].map(
    ([name, { commit }]) => `${name.replace(/(refs\/\w+).*/, '$1')} ${commit && typeof commit}`,
  )
  return head ? [...kinds, 'switch'] : kinds
}

async function marksIn(effect: Effect, request: string, snapshots: Snapshots): Promise<Marks> {
  const outcome = await outcomeOf(snapshots, effect)
  const mask = maskerFor(request)
  const changes = [...outcome.files.values()].slice(0, MOST_FILES)
  const ofFiles = changes.map(
    ({ path, before, after }) => `${before ? (after ? 'change' : 'remove') : 'create'} ${mask(String(path))}`,
  )
  return {
    kinds: [...new Set([...ofFiles, ...refKindsOf(outcome)])].toSorted(),
    async lines() {
      const changed = await Promise.all(changes.map((change) => changedLines(change, snapshots)))
      const lines = changed.flatMap(({ added, removed }) => [...added, ...removed])
      return sha256([...new Set(lines.map((line) => mask(line).trim().replace(/,$/, '')))].toSorted().join('\n'))
    },
  }
}

/** Nothing for a turn with no snapshot. */
export async function marksOf({ id, request, isImported }: Turn, snapshots: Snapshots): Promise<Marks | undefined> {
  const effect = isImported ? undefined : await snapshots.find(id)
  return effect && marksIn(effect, request, snapshots)
}

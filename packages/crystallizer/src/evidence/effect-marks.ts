// What a turn did, with its values masked, so that two turns of one chore look alike however they were done or asked for.
import type { Effect, FileChange, Snapshots } from '@crystra/snapshots'
import type { Marks } from './chores.ts'
import { sha256 } from '@crystra/host-kit/files'
import { outcomeOf } from './outcome.ts'
import type { Turn } from './turns/turn.ts'

const WORD = /[\p{L}\p{N}]+/gu
/** A turn that changes more files is marked by these alone. */
const MOST_FILES = 20

/** Puts one star in place of each run of numbers and of words from the request. */
function maskerFor(request: string): (text: string) => string {
  const asked = new Set(request.toLowerCase().match(WORD))
  return (text) =>
    text
      .replace(WORD, (word) => (asked.has(word.toLowerCase()) || /\d/.test(word) ? '*' : word))
      .replace(/\*(?:[\s._/-]*\*)+/g, '*')
}

async function changedLines({ before, after }: FileChange, snapshots: Snapshots): Promise<string[]> {
  const [old, now] = await Promise.all(
    [before, after].map(
      async (version) => new Set(version ? String(await snapshots.read(version).catch(() => '')).split('\n') : []),
    ),
  )
  return before && !after ? [] : [...(now?.symmetricDifference(old ?? now) ?? [])]
}

async function marksIn(effect: Effect, request: string, snapshots: Snapshots): Promise<Marks> {
  const { files, refs, head } = await outcomeOf(snapshots, effect)
  const mask = maskerFor(request)
  const changes = [...files.values()].slice(0, MOST_FILES)
  const ofFiles = changes.map(
    ({ path, before, after }) => `${before ? (after ? 'change' : 'remove') : 'create'} ${mask(String(path))}`,
  )
  const ofRefs = [...refs].map(
    ([name, { commit }]) => `${name.replace(/(refs\/\w+).*/, '$1')} ${commit && typeof commit}`,
  )
  return {
    kinds: [...new Set([...ofFiles, ...ofRefs, ...(head ? ['switch'] : [])])].toSorted(),
    async lines() {
      const lines = await Promise.all(changes.map((change) => changedLines(change, snapshots)))
      return sha256([...new Set(lines.flat().map((line) => mask(line).trim().replace(/,$/, '')))].toSorted().join('\n'))
    },
  }
}

/** Nothing for a turn with no snapshot. */
export async function marksOf({ id, request, isImported }: Turn, snapshots: Snapshots): Promise<Marks | undefined> {
  const effect = isImported ? undefined : await snapshots.find(id)
  return effect && marksIn(effect, request, snapshots)
}

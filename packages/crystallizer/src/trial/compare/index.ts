import type { Outcome } from '../../evidence/outcome.ts'
import { compareFiles, diffOf, type FileDifference, type Read } from './files.ts'
import { compareRefs } from './refs.ts'

/** How a run's outcome differs from a turn's. Each entry ends the sentence "It …" or "The turn …". */
export interface Differences {
  stray: string[]
  missing: string[]
  /** A unified diff from the turn's files to the workflow's. */
  diff?: string
}

const SHOWN = 5

function showChange({ path, kind, expected, made }: FileDifference, side: 'turn' | 'workflow'): string {
  const [own, other] = side === 'turn' ? [expected, made] : [made, expected]
  if (kind === 'other') return `left other content in ${path}`
  return `${!own ? 'removed' : other ? 'changed' : 'created'} ${path}`
}

export async function compareStates(expected: Outcome, made: Outcome, read: Read): Promise<Differences> {
  const files = await compareFiles(expected.files, made.files, read)
  const refs = compareRefs(expected, made)
  const inCommits = isNone(refs) ? await compareFiles(expected.committed, made.committed, read) : []
  const committed = inCommits.filter(({ path }) => !files.some((file) => file.path === path))
  const diffs = [...files, ...committed]
    .slice(0, SHOWN)
    .map((file) => diffOf(file.path, [file.expected, file.made], ['turn', 'workflow'], read))
  return {
    stray: [
      ...files.filter(({ kind }) => kind !== 'missing').map((file) => showChange(file, 'workflow')),
      ...committed.map(({ path }) => `committed ${path} with other content`),
      ...refs.stray,
    ],
    missing: [
      ...files.filter(({ kind }) => kind === 'missing').map((file) => showChange(file, 'turn')),
      ...refs.missing,
    ],
    ...(diffs.length > 0 && { diff: (await Promise.all(diffs)).join('\n') }),
  }
}

export const isNone = ({ stray, missing }: Differences): boolean => stray.length + missing.length === 0

export function together(...all: Differences[]): Differences {
  return {
    stray: all.flatMap(({ stray }) => stray),
    missing: all.flatMap(({ missing }) => missing),
    diff: all.find(({ diff }) => diff)?.diff,
  }
}

export function describeDifferences({ stray, missing }: Differences): string {
  const list = (items: string[]): string =>
    items.slice(0, SHOWN).join('; ') + (items.length > SHOWN ? `; and ${items.length - SHOWN} more` : '')
  return [
    stray.length > 0 && `Unlike the turn, the workflow ${list(stray)}.`,
    missing.length > 0 && `Unlike the workflow, the turn ${list(missing)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

import type { PutBack } from '../../store/runs.ts'

const LISTED = 10

const listOf = (names: string[]): string =>
  names.slice(0, LISTED).join(', ') + (names.length > LISTED ? ` and ${names.length - LISTED} more` : '')

/** Sentences for a person. There are none for a run that changed nothing. */
export function describePutBack(putBack: PutBack | undefined): string[] {
  if (!putBack) return []
  const { files, left, refs, keptIn } = putBack
  const byReason = [...Map.groupBy(left, ({ reason }) => reason.replace(/\.$/, ''))]
  return [
    files.length > 0 && `Put back: ${listOf(files)}.${keptIn ? ` The discarded versions are in ${keptIn}.` : ''}`,
    ...byReason.map(([reason, some]) => `Not put back: ${listOf(some.map(({ path }) => path))} (${reason}).`),
    refs.length > 0 && `What it did in git stands: ${listOf(refs.map((ref) => ref.replace(/^refs\/\w+\//, '')))}.`,
  ].filter((line) => line !== false)
}

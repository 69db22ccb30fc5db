import { isDeepStrictEqual } from 'node:util'
import { ANY_TEXT, fits } from '../replay/any-text.ts'
import type { CommitMark, Outcome, RefChange } from '../../evidence/outcome.ts'

function isSameCommit(made: CommitMark | null | undefined, expected: CommitMark | null | undefined): boolean {
  if (typeof made === 'string' && typeof expected === 'string') return fits(made, expected)
  if (typeof made !== 'object' || typeof expected !== 'object' || !made || !expected) return made === expected
  return (
    fits(made.subject, expected.subject) &&
    isDeepStrictEqual(made.paths, expected.paths) &&
    made.parents.length === expected.parents.length &&
    made.parents.every((parent, index) => isSameCommit(parent, expected.parents[index]))
  )
}

function showCommit(mark: CommitMark): string {
  if (typeof mark === 'string') return mark.startsWith('refs/') ? showRef(mark) : `the commit ${mark.slice(0, 7)}`
  const subject = mark.subject.replaceAll(ANY_TEXT, "<a model's text>")
  return `a new commit "${subject}" (${mark.paths.slice(0, 20).join(', ')}) after ${mark.parents.map(showCommit).join(' and ') || 'none'}`
}

function showRef(name: string): string {
  const [, remote, kind, short] = /^(?:(\S+) )?refs\/(heads|tags)\/(.+)/.exec(name) ?? []
  if (!kind) return name
  return `the ${kind === 'tags' ? 'tag' : 'branch'} ${short}${remote ? ` on the remote ${remote}` : ''}`
}

function showChange(name: string, { commit, isAnnotated }: RefChange): string {
  return commit
    ? `put ${showRef(name)}${isAnnotated ? ', annotated,' : ''} at ${showCommit(commit)}`
    : `deleted ${showRef(name)}`
}

/** A sentence for each thing that happened to branches, tags and remotes. */
export function describeRefs({ head, refs }: Outcome): string[] {
  return [
    ...[...refs].map(([name, change]) => showChange(name, change)),
    ...(head ? [`switched to ${showCommit(head)}`] : []),
  ]
}

/** What only the workflow did to branches, tags and remotes, and what only the turn did. */
export function compareRefs(expected: Outcome, made: Outcome): { stray: string[]; missing: string[] } {
  const missing = new Map(expected.refs)
  const stray = new Map<string, RefChange>()
  for (const [name, change] of made.refs) {
    const [twin] =
      [...missing].find(
        ([other, { commit, isAnnotated }]) =>
          fits(name, other) && isSameCommit(change.commit, commit) && (change.isAnnotated || !isAnnotated),
      ) ?? []
    if (twin) missing.delete(twin)
    else stray.set(name, change)
  }
  const isSameHead = isSameCommit(made.head, expected.head)
  return {
    stray: describeRefs({ ...made, refs: stray, head: isSameHead ? undefined : made.head }),
    missing: describeRefs({ ...expected, refs: missing, head: isSameHead ? undefined : expected.head }),
  }
}

export type State =
  | { kind: 'absent' }
  | { kind: 'folder'; mode: number }
  | { kind: 'link'; target: string }
  /** `copy` is where its bytes are kept, below the snapshots folder. */
  | { kind: 'file'; mode: number; digest: string; copy?: string }

export interface Change {
  path: string
  before: State
  after: State
}

/** What one call did. A gap is something that it may have done, and that cannot be undone. */
export interface Step {
  changes: Change[]
  gaps: string[]
  bytes: number
  /** Whether its contents stand in the call itself, or may come from another file. */
  origin?: 'typed' | 'copied'
  /** The branch that git was on, if the call took it off. */
  left?: string
}

export const ABSENT: State = { kind: 'absent' }

const keyOf = (state: State): string => JSON.stringify(state, ['kind', 'mode', 'target', 'digest'])
export const isSame = (one: State, other: State): boolean => keyOf(one) === keyOf(other)

/** One change a path, parents first. `edited` are the paths that something else changed between two calls. */
export function merge(all: Change[]): { changes: Change[]; edited: Set<string> } {
  const byPath = new Map<string, Change>()
  const edited = new Set<string>()
  for (const change of all) {
    const first = byPath.get(change.path)
    // Calls that overlap in time can both see one change.
    if (first && !isSame(first.after, change.before) && !isSame(first.after, change.after)) edited.add(change.path)
    byPath.set(change.path, { ...change, before: (first ?? change).before })
  }
  const changes = [...byPath.values()].filter(({ before, after }) => !isSame(before, after))
  return { changes: changes.toSorted((a, b) => (a.path < b.path ? -1 : 1)), edited }
}

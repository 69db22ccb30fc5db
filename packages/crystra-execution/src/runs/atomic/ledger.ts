// What an atomic run has changed, and which of that may be put back. All of it is plain JSON and pure functions.
import { type FileChange, type FileVersion, isSameVersion, type RepositoryState } from '@crystra/snapshots'

export interface Change {
  /** One character for each byte of the name. */
  path: string
  before?: FileVersion | undefined
  after?: FileVersion | undefined
  /** Why it must not be put back. */
  leftBecause?: string | undefined
}

export const CHANGED_BY_OTHERS = 'something else changed it while the run was under way'

export const toChange = ({ path, ...versions }: FileChange): Change => ({ path: path.toString('latin1'), ...versions })
export const bytesOf = (path: string): Buffer => Buffer.from(path, 'latin1')
export const toFileChange = ({ path, before, after }: Change): FileChange => ({ path: bytesOf(path), before, after })

/** Gives each path's net change. A change that does not start where the last one ended shows someone else's edit. */
export function addChanges(earlier: Change[], later: Change[]): Change[] {
  const net = new Map(earlier.map((change) => [change.path, change]))
  for (const change of later.filter(({ before, after }) => !isSameVersion(before, after))) {
    const last = net.get(change.path)
    const gap = last && !isSameVersion(last.after, change.before) ? CHANGED_BY_OTHERS : undefined
    const leftBecause = last?.leftBecause ?? change.leftBecause ?? gap
    net.set(change.path, { ...change, before: (last ?? change).before, leftBecause })
  }
  return [...net.values()].filter(({ before, after }) => !isSameVersion(before, after))
}

/** The refs that differ, and HEAD if it names another branch. Remote branches count, since a push moves them. */
export function refChanges(before: RepositoryState | undefined, after: RepositoryState | undefined): Change[] {
  const [from, to] = [before, after].map((state): Record<string, string> =>
    state ? { HEAD: state.head, ...state.refs } : {},
  )
  const versionOf = (id: string | undefined): FileVersion | undefined => (id ? { id, mode: '' } : undefined)
  return Object.keys({ ...from, ...to }).map((path) => ({
    path,
    before: versionOf(from![path]),
    after: versionOf(to![path]),
  }))
}

export const leave = (changes: Change[], reason: string, isLeft: (change: Change) => boolean): Change[] =>
  changes.map((change) => (!change.leftBecause && isLeft(change) ? { ...change, leftBecause: reason } : change))

/** A commit or a change of branch stands, so the files that belong to it stay with it. `ofHead` is how HEAD changed. */
export function leaveCommitted(changes: Change[], ofHead: Change[]): Change[] {
  const committed = new Map(ofHead.map(({ path, after }) => [path, after]))
  const isCommitted = ({ path, before }: Change): boolean =>
    committed.has(path) && !isSameVersion(committed.get(path), before)
  return leave(changes, 'it belongs to the commit that is now checked out', isCommitted)
}

/**
 * A file that looks new but is older than the run was moved, or was ignored until now. Unless it can have come from a
 * file that will be put back, it may be the only copy.
 */
export function leaveOnlyCopies(changes: Change[], isOld: (path: string) => boolean): Change[] {
  const sources = new Set(changes.flatMap(({ before, leftBecause }) => (before && !leftBecause ? before.id : [])))
  const results = new Set(changes.map(({ after }) => after?.id))
  const mayBeMovedAndEdited = changes.some(({ before, after }) => before && !after && !results.has(before.id))
  const isOnlyCopy = ({ path, before, after }: Change): boolean =>
    !before && !sources.has(after!.id) && !mayBeMovedAndEdited && isOld(path)
  return leave(changes, 'it is older than the run, and may be the only copy', isOnlyCopy)
}

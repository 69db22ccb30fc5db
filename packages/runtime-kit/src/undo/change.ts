export type State =
  | { kind: 'absent' }
  | { kind: 'folder'; mode: number }
  | { kind: 'link'; target: string }
  /** `copy` is where its bytes are kept, from the snapshots folder. */
  | { kind: 'file'; mode: number; digest: string; copy?: string }

export interface Change {
  path: string
  before: State
  after: State
  /** It changed while a call ran that does not name it, so it may be a person's save. */
  isUnnamed?: boolean
  /** A file tool wrote it, or the call made it at once under a new name. So it is no save of a person's. */
  isOwnWork?: boolean
  /** In an undo's step: the copy that was set aside is needed only for a redo. */
  isSpare?: boolean
  /** Whether it came before or after the change of another call that ran at the same time, and was recorded first. */
  overlap?: 'before' | 'after'
}

/** What one call did. */
export interface Step {
  /** The call's id and the time of its start. An undo's step and those of version 0.1.0 have neither. */
  call?: string
  began?: number
  changes: Change[]
  /** What changed meanwhile, but most likely by another hand. An undo leaves these unless it is told not to. */
  strays?: Change[]
  /** What it changed or may have changed in the workspace with no copy. An undo does not go past one unasked. */
  gaps: string[]
  /** What it may have done beyond undo's reach, such as a commit. An undo only mentions these. */
  notes?: string[]
  bytes: number
  /** Whether its contents stand in the call itself, or may come from another file. */
  origin?: 'typed' | 'copied'
  /** The branch that git was on, if the call took it off. */
  left?: string
}

export const ABSENT: State = { kind: 'absent' }

const keyOf = (state: State): string => JSON.stringify(state, ['kind', 'mode', 'target', 'digest'])
export const isSame = (one: State, other: State): boolean => keyOf(one) === keyOf(other)

/** Calls that overlap in time can both see one change. */
const continues = (last: Change, next: Change): boolean =>
  next.overlap === 'after' || isSame(last.after, next.before) || isSame(last.after, next.after)

function inOrderOfTime(recorded: Change[]): Change[] {
  const chain: Change[] = []
  for (const change of recorded) {
    const next = change.overlap === 'before' ? chain.findLastIndex(({ before }) => isSame(before, change.after)) : -1
    chain.splice(next < 0 ? chain.length : next, 0, change)
  }
  return chain
}

/** One change a path, parents first. `edited` are the paths that something else changed between two calls. */
export function merge(all: Change[]): { changes: Change[]; edited: Set<string> } {
  const edited = new Set<string>()
  const changes = [...Map.groupBy(all, ({ path }) => path)].map(([path, recorded]): Change => {
    const chain = inOrderOfTime(recorded)
    const [{ before }, { after }] = [chain[0]!, chain.at(-1)!]
    const isBroken = chain.slice(1).some((next, at) => !continues(chain[at]!, next))
    if (isBroken) edited.add(path)
    return { path, before, after, ...(chain.some(({ isUnnamed }) => isUnnamed) && { isUnnamed: true }) }
  })
  return {
    changes: changes
      .filter(({ before, after }) => !isSame(before, after))
      .toSorted((a, b) => (a.path < b.path ? -1 : 1)),
    edited,
  }
}

/** What another hand changed. A call that ends first takes the work of an overlapping call for such, so that is left out. */
export function straysIn(steps: Step[]): Change[] {
  const keyOfResult = ({ path, after }: Change): string => path + keyOf(after)
  const made = new Set(steps.flatMap(({ changes }) => changes.map(keyOfResult)))
  return steps.flatMap(({ strays = [] }) => strays.filter((stray) => !made.has(keyOfResult(stray))))
}

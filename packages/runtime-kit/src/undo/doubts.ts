// What a person has to decide before an undo goes ahead.
import type { Change, Step } from './change.ts'
import type { StoredTurn } from '../store/undo-turns.ts'

/** The later turns that have no change to undo, but for those that an earlier undo went past. The newest come first. */
export function passedOver(turns: StoredTurn[], target: StoredTurn): StoredTurn[] {
  const placeOf = (id: string): number => turns.findIndex((turn) => turn.id === id)
  return turns
    .slice(0, turns.indexOf(target))
    .filter(
      ({ changes, undoes }, at) =>
        changes === 0 && !undoes && !turns.slice(0, at).some((later) => later.undoes && placeOf(later.undoes) > at),
    )
}

const restoredBy = (moves: Change[]): Set<string> =>
  new Set(moves.flatMap(({ after }) => (after.kind === 'file' ? after.digest : [])))

/** The files that the moves would discard, and that a command may have filled from a file which is now gone. */
export function possibleOnlyCopies(steps: Step[], moves: Change[]): string[] {
  const pathsOf = (origin: Step['origin']): Set<string> =>
    new Set(steps.flatMap((step) => (step.origin === origin ? step.changes.map(({ path }) => path) : [])))
  const [typed, copied] = [pathsOf('typed'), pathsOf('copied')]
  const restored = restoredBy(moves)
  return moves
    .filter(({ before }) => before.kind === 'file' && !restored.has(before.digest))
    .filter(({ path, after }) => copied.has(path) || (after.kind !== 'file' && !typed.has(path)))
    .map(({ path }) => path)
}

/** Marks the moves that discard nothing but the agent's own work, or contents that the undo restores under another name. */
export function withSparesMarked(moves: Change[], recorded: Change[], onlyCopies: string[]): Change[] {
  const precious = new Set([...onlyCopies, ...recorded.flatMap(({ path, isOwnWork }) => (isOwnWork ? [] : path))])
  const restored = restoredBy(moves)
  return moves.map((move) => ({
    ...move,
    isSpare: move.before.kind === 'file' && (restored.has(move.before.digest) || !precious.has(move.path)),
  }))
}

/** The branch whose files a switch replaced. */
export const branchLeft = (steps: Step[]): string | undefined =>
  steps.find(({ left, changes }) => left && changes.length > 0)?.left

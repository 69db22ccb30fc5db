// Whether two turns are one chore, judged before any workflow is tried. Learning may try a doubtful pair and let the
// trial decide. An offer interrupts a person, so it also needs the work to be mechanical: what the two turns wrote
// beyond their requests has to be alike.
import type { Sketch, Words } from './sketch.ts'

const ALIKE = 0.5

/** The share of `own` that `other` has too. */
const share = (own: Words, other: Words): number => own.filter((word) => other.includes(word)).length / own.length

const areWordedAlike = (a: Sketch, b: Sketch, least: number): boolean =>
  share(a.wording, b.asked) >= least && share(b.wording, a.asked) >= least

/** Compares words of the two turns, from 0 to 1. A word of either request may be a value, so it counts for nothing. */
function comparer(a: Sketch, b: Sketch): (ours: Words, theirs: Words) => number {
  const values = new Set([...a.asked, ...b.asked])
  return (ours, theirs) => {
    const [left, right] = [new Set(ours).difference(values), new Set(theirs).difference(values)]
    const all = left.union(right).size
    return all === 0 ? 1 : left.intersection(right).size / all
  }
}

export function isSameChore(a: Sketch, b: Sketch): boolean {
  const likeness = comparer(a, b)
  const isWordedAlike = areWordedAlike(a, b, ALIKE)
  const isKnown = a.moved !== undefined && b.moved !== undefined
  const movedTheSame = isKnown ? a.moved === b.moved : a.programs === b.programs
  const ranCommands = a.commands.length > 0 && b.commands.length > 0 && a.programs === b.programs
  const isGitsWork = [a, b].every(
    ({ commands, edits, programs }) => commands.length === 0 && !edits && /^g(?:it|h) /.test(programs),
  )
  // "Commit the fix" leaves nothing to judgment.
  const isOpenEnded = (a.isOpenEnded || b.isOpenEnded) && !isGitsWork

  // "Fix the formatting" is a chore after all, if the very same command does it each time.
  if (isOpenEnded) return ranCommands && a.commands.join() === b.commands.join() && a.asked.join() === b.asked.join()

  // The same commands are the same work, whatever they generate.
  const haveSameCommands = isWordedAlike
    ? likeness(a.commands, b.commands) === 1
    : a.commands.join() === b.commands.join()
  if (ranCommands && haveSameCommands) return true

  if (a.edits && b.edits) {
    const [ours, theirs] = [a.edits, b.edits]
    if (likeness(ours.written, theirs.written) < ALIKE) return false
    const places = likeness(ours.paths, theirs.paths)
    if (isWordedAlike) return places >= ALIKE || likeness(ours.lines, theirs.lines) >= ALIKE
    return (
      movedTheSame && places === 1 && ours.outline === theirs.outline && likeness(ours.lines, theirs.lines) >= ALIKE
    )
  }
  if (a.edits || b.edits) return false

  if (a.answer && b.answer) return areWordedAlike(a, b, 0.75) && likeness(a.answer, b.answer) >= ALIKE
  if (a.answer || b.answer || a.programs === '' || b.programs === '') return false

  // What is left changed no file by hand: it committed, pushed, merged or switched, or it worked outside the workspace.
  if (isKnown && a.moved && b.moved) return movedTheSame || areWordedAlike(a, b, 1)
  return isGitsWork && (a.programs === b.programs || areWordedAlike(a, b, 1))
}

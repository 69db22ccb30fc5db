// Tells what a call did from what a person, or another call, did while it ran.
import { dirname } from 'node:path'
import { bystanderTest, type Entry, mentions } from './before.ts'
import { type Change, isSame, merge, type Step } from './change.ts'
import { isKeptByProgram } from './generated.ts'
import type { Scope } from './scopes.ts'

export interface Evidence {
  began: number
  scopes: Scope[]
  entries: Entry[]
  /** The text of a call that may change files which it does not name. */
  script: string | undefined
  /** What the calls that ended meanwhile have recorded, oldest first. */
  recorded: Step[]
  /** What the calls of other turns that are still running name. */
  rivalScopes: Scope[]
  /** Whether the path last changed when nobody was watching the call any more, as after a crash. */
  isLate(path: string): boolean
  /** Whether the file has another name, by which the call may have written it. */
  isHardLinked(path: string): boolean
}

/** Gives a test for whether these scopes account for a change to a path. A deletion accounts only for a file that is gone. */
export function namingTest(scopes: Scope[]): (path: string, isGone: boolean) => boolean {
  const byPath = Map.groupBy(
    scopes.filter(({ isUntold }) => !isUntold),
    ({ path }) => path,
  )
  function isNamed(path: string, isGone: boolean, isAbove = false): boolean {
    if (byPath.get(path)?.some(({ how, isDeep }) => (isDeep || !isAbove) && (isGone || how !== 'delete'))) return true
    return dirname(path) !== path && isNamed(dirname(path), isGone, true)
  }
  return isNamed
}

/** What is left of these changes once those that other calls have recorded are taken out. */
function without({ recorded, began }: Evidence, all: Change[]): Change[] {
  const byPath = new Map(merge(recorded.flatMap(({ changes }) => changes)).changes.map((each) => [each.path, each]))
  const older = recorded.filter((step) => (step.began ?? Infinity) < began)
  const seenEarlier = new Set(older.flatMap(({ changes }) => changes.map(({ path }) => path)))
  return all.flatMap((change) => {
    const theirs = byPath.get(change.path)
    if (!theirs) return change
    const left: Change[] = []
    if (!seenEarlier.has(change.path) && !isSame(change.before, theirs.before))
      left.push({ ...change, after: theirs.before, overlap: 'before' })
    if (!isSame(change.after, theirs.after)) left.push({ ...change, overlap: 'after' })
    return left
  })
}

/** The call's own changes, and the strays that an undo leaves. What another call has recorded is in neither. */
export function blame(all: Change[], evidence: Evidence): { changes: Change[]; strays: Change[] } {
  const { script, isLate, isHardLinked } = evidence
  const [isOurs, isRivals] = [namingTest(evidence.scopes), namingTest(evidence.rivalScopes)]
  const isBystander = bystanderTest(evidence.entries)
  const changes: Change[] = []
  const strays: Change[] = []
  for (const change of without(evidence, all)) {
    const { path, after } = change
    const isGone = after.kind === 'absent'
    const isNamed = isOurs(path, isGone)
    const isMentioned = script !== undefined && mentions(script, path)
    if (!isNamed && !isMentioned && isRivals(path, isGone)) continue
    // Bringing a file back harms nobody. An ignored database mostly belongs to a server that is running.
    const mayBeOurs =
      isNamed ||
      isMentioned ||
      isHardLinked(path) ||
      (script !== undefined && !(isBystander(path) && isKeptByProgram(path)))
    if (!isGone && (!mayBeOurs || isLate(path))) strays.push(change)
    else changes.push(isNamed ? change : { ...change, isUnnamed: true })
  }
  return { changes, strays }
}

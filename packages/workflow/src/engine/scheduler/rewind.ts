// A rewind runs a step again that the run has already passed, with all that depends on it. It forgets those steps'
// results and keeps the others. These are its rules; the scheduler then starts the run from the top.
import type { Choices } from '../protocol.ts'
import { reachesOutside, type StepRecord } from './record.ts'
import { sourcesOfFailures } from './sources.ts'

/** A step that a rewound run would enter again. */
interface Revisit {
  record: StepRecord
  /** Nothing of it is kept. Otherwise it goes on from the steps inside it that have finished. */
  isForgotten: boolean
  /** The run had gone on past it, so a plain resume would not have come back to it. */
  wasPassed: boolean
  /** The person named it, or a step around it. */
  isChosen: boolean
}

/** The steps beside this one that wait for it, or the later rounds. No item of a `foreach` depends on another. */
function dependentsOf(record: StepRecord): StepRecord[] {
  const siblings = record.parent?.inner ?? []
  if (record.kind === 'item') return []
  if (record.kind === 'round') return siblings.slice(siblings.indexOf(record) + 1)
  // A step begins only after those that it waits for, so one pass in that order finds them all.
  const ids = new Set([record.step?.id])
  return siblings.filter(({ step }) => step?.waitsFor.some((id) => ids.has(id)) && ids.add(step.id))
}

function revisitsOf(run: StepRecord, retry: string[]): Revisit[] {
  const chosen = new Set(retry.flatMap((path) => run.find(path) ?? []))
  const stale = new Set(chosen)
  const reopened = new Set<StepRecord>()
  for (const start of chosen) {
    for (let record = start; record.parent; record = record.parent) {
      reopened.add(record.parent)
      for (const dependent of dependentsOf(record)) stale.add(dependent)
    }
  }
  const revisits: Revisit[] = []
  function visit(record: StepRecord, outer?: Revisit): void {
    const isStale = outer?.isForgotten || stale.has(record)
    if (record.finish && !isStale && !reopened.has(record)) return
    const revisit = {
      record,
      isForgotten: isStale || record.isClosed,
      wasPassed: outer?.wasPassed || record.finish !== undefined,
      isChosen: outer?.isChosen || chosen.has(record),
    }
    revisits.push(revisit)
    for (const inner of record.inner) visit(inner, revisit)
  }
  visit(run)
  return revisits
}

/**
 * Few people write `effect: read` on a `cat`. So a command with no `effect` is taken for a read when the failure rests on
 * what it gave, and the person names that very command.
 */
function namedReads(run: StepRecord, retry: string[]): Set<StepRecord> {
  const named = retry.flatMap((path) => run.find(path) ?? []).filter(({ step }) => step?.isPresumedWrite)
  const sources = new Set(named.length > 0 ? sourcesOfFailures(run) : [])
  return new Set(named.flatMap((record) => [...record.tree()]).filter(({ path }) => sources.has(path)))
}

function objectionToRevisit(revisit: Revisit, { retry, skip }: Choices): string | undefined {
  const { path, write, owesCleanUp } = revisit.record
  if (owesCleanUp && revisit.isForgotten)
    return `that would start "${path}" afresh, and its "finally" steps have yet to run.`
  if (write === 'succeeded')
    return `that would repeat the write "${path}". A step counts as a write unless its "effect" says otherwise.`
  if (!write || retry.includes(path) || skip.includes(path)) return undefined
  // Any resume repeats the failed write at which the run stands.
  if (write === 'failed' && (revisit.isChosen || !revisit.wasPassed)) return undefined
  return `that would repeat the write "${path}", which may have taken effect. Retry or skip that step as well.`
}

/** Says why the rewind cannot be made, as the end of a sentence. It returns nothing when it can. */
export function objectionToRewind(run: StepRecord, choices: Choices): string | undefined {
  for (const path of choices.retry) {
    const record = run.find(path)
    if (!record) return `the run has not reached "${path}".`
    if (!record.tree().some(reachesOutside)) return `"${path}" reads nothing itself, so it would give the same again.`
  }
  const revisits = revisitsOf(run, choices.retry)
  for (const path of choices.skip) {
    const record = revisits.find((revisit) => revisit.record.path === path)?.record
    const isUnsettled = record && (record.hasFailed || record.write === 'unknown') && record.write !== 'succeeded'
    if (!isUnsettled || !reachesOutside(record))
      return `"${path}" cannot be skipped with it. Only a call or a gate that failed, and would run again, can be.`
  }
  const reads = namedReads(run, choices.retry)
  return revisits
    .values()
    .filter(({ record }) => !reads.has(record))
    .map((revisit) => objectionToRevisit(revisit, choices))
    .find(Boolean)
}

/** Changes the records, and gives the steps that no longer have an outcome. */
export function rewind(run: StepRecord, { retry, skip }: Choices): string[] {
  const revisits = revisitsOf(run, retry)
  for (const { record, isForgotten } of revisits) {
    if (isForgotten) record.forget()
    record.finish = undefined
    record.hasFailed = false
  }
  for (const { record } of revisits) if (skip.includes(record.path)) record.finish = {}
  return revisits.flatMap(({ record }) => (record.parent && !record.finish ? record.path : []))
}

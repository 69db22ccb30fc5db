// Finds the calls whose results a failed step relied on, so that a person can be told what to read again.
import type { Reference } from '../../language/expression/syntax.ts'
import { referencesAt, type Site, sitesOf } from '../../language/sites.ts'
import { reachesOutside, type StepRecord } from './record.ts'

/** The calls and gates behind the failures at which the run stands, in the order of the expressions that name them. */
export function sourcesOfFailures(run: StepRecord): string[] {
  const sources = new Set<StepRecord>()
  const followed = new Set<StepRecord>()

  function followSites(record: StepRecord, isWanted: (site: Site) => unknown = () => true): void {
    const sites = record.step ? sitesOf(record.step.file).filter(isWanted) : []
    for (const reference of referencesAt(sites)) followReference(record, reference)
  }

  function followReference(from: StepRecord, { root, fields: [name, ...fields] }: Reference): void {
    if (root === 'result' && !reachesOutside(from)) return followResult(from, name ? [name, ...fields] : [])
    for (let inner = from; inner.parent; inner = inner.parent) {
      const outer = inner.parent
      if (root === 'item' && inner.kind === 'item') return followSites(outer, ({ path }) => path[0] === 'foreach')
      const named = (root === 'steps' || root === 'errors') && outer.child(name ?? '')
      if (named) return followResult(named, fields)
      // A called workflow sees nothing of its caller but its inputs.
      if (inner.kind !== 'step' || !outer.step?.file.workflow) continue
      return followSites(outer, ({ path }) => root === 'inputs' && path[0] === 'with' && (name ?? path[1]) === path[1])
    }
  }

  function followResult(record: StepRecord, [field = '', ...fields]: string[]): void {
    const member = record.step?.kind === 'steps' && record.child(field)
    if (member) return followResult(member, fields)
    if (followed.has(record)) return
    followed.add(record)
    const wasSkipped = record.finish && Object.keys(record.finish).length === 0
    if (wasSkipped || !record.tree().some(reachesOutside)) followSites(record)
    // A step that holds a write cannot be retried as a whole, but the reads beside that write may be.
    else if (record.inner.length > 0 && record.tree().some(({ write }) => write))
      for (const inner of record.inner) followResult(inner, [])
    else sources.add(record)
  }

  function visit(record: StepRecord): void {
    if (record.finish) return
    for (const inner of record.inner) visit(inner)
    if (!record.hasFailed) return
    followSites(record)
    for (let outer = record.parent; outer; outer = outer.parent) followSites(outer, ({ path }) => path[0] === 'if')
  }

  visit(run)
  return [...sources].map(({ path }) => path)
}

import { nextVersion, VERSION_PARTS } from '@crystra/workflow/language/expression/words'
import { derive, isInput, matchesAll } from '../term.ts'
import type { Solver, Transform, Transforms } from './operator.ts'
import { COST } from '../../costs.ts'

const VERSION = /^v?\d+\.\d+\.\d+$/

export const versions: Transforms = (sample) => {
  if (!VERSION.test(sample)) return []
  const raised = VERSION_PARTS.map((part): Transform => ({
    cel: (value) => `nextVersion(${value}, "${part}")`,
    cost: COST.version,
    apply: (value) => (VERSION.test(value) ? nextVersion(value, part) : undefined),
  }))
  return [
    ...raised,
    { cel: (value) => `capture(${value}, r"^v(.*)")`, cost: COST.version, apply: (value) => /^v(.*)/.exec(value)?.[1] },
  ]
}

/** The next version, where the request says which part to raise. */
export const askedVersions: Solver = (_, { scalars }) =>
  scalars
    .filter((part) => isInput(part) && matchesAll(part, /^(?:major|minor|patch)$/))
    .flatMap((part) =>
      scalars
        .filter((old) => matchesAll(old, VERSION))
        .map((old) => derive([old, part], `nextVersion(${old.cel}, ${part.cel})`, 0, nextVersion)),
    )

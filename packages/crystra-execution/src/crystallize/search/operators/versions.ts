import { nextVersion, VERSION_PARTS } from '../../../workflow/expression/words.ts'
import type { Transform, Transforms } from './operator.ts'

const VERSION = /^v?\d+\.\d+\.\d+$/

export const versions: Transforms = (sample) => {
  if (!VERSION.test(sample)) return []
  const raised = VERSION_PARTS.map((part): Transform => ({
    cel: (value) => `nextVersion(${value}, "${part}")`,
    cost: 2,
    apply: (value) => (VERSION.test(value) ? nextVersion(value, part) : undefined),
  }))
  return [
    ...raised,
    { cel: (value) => `capture(${value}, r"^v(.*)")`, cost: 2, apply: (value) => /^v(.*)/.exec(value)?.[1] },
  ]
}

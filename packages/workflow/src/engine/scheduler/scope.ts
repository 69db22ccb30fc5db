import { messageOf } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { ValueError } from '../../language/value-error.ts'
import type { Bundle } from '../../language/bundle.ts'
import { withBudget } from '../../language/expression/budget.ts'
import { ExpressionError, type Lookup } from '../../language/expression/expression.ts'
import type { Step } from '../../language/plan.ts'
import type { WorkflowFile } from '../../language/schema.ts'
import type { Fault, ModelBudget, Resume } from '../protocol.ts'
import type { Flow } from './fibers.ts'
import type { Machine } from './machine.ts'
import type { StepRecord } from './record.ts'
import type { Region } from './region.ts'

/** The results of one pass through a block of steps. */
export interface Frame {
  steps: ReadonlyMap<string, Step>
  results: Map<string, Json>
  errors: Map<string, Json>
  parent: Frame | undefined
}

/** Where in a run a step stands, and what its expressions see. */
export interface Scope {
  machine: Machine
  region: Region
  bundle: Bundle
  workflow: WorkflowFile
  budgets: ModelBudget[]
  /** The step's id in the run, such as `each[17].judge`. */
  path: string
  record: StepRecord
  frame: Frame | undefined
  variables: JsonObject
}

const indexes = new WeakMap<Step[], Map<string, Step>>()

export function createFrame(block: Step[], parent: Frame | undefined): Frame {
  const steps = indexes.get(block) ?? new Map(block.map((step) => [step.id, step]))
  indexes.set(block, steps)
  return { steps, results: new Map(), errors: new Map(), parent }
}

export function bind(scope: Scope, variables: JsonObject, record = scope.record): Scope {
  return { ...scope, record, path: record.path, variables: { ...scope.variables, ...variables } }
}

/** A step that has not finished reads as null, which only `finally` and the outputs after a `stop` can see. */
function lookupIn({ frame: innermost, variables }: Scope): Lookup {
  return (root, id = '') => {
    if (root !== 'steps' && root !== 'errors') return variables[root]
    let frame = innermost
    while (frame && !frame.steps.has(id)) frame = frame.parent
    return frame && ((root === 'steps' ? frame.results : frame.errors).get(id) ?? null)
  }
}

/** Gives what `compute` makes of the scope's values, and charges its expressions to the run. */
export function computeIn<Value>(scope: Scope, compute: (lookup: Lookup) => Value): Value {
  return withBudget(() => compute(lookupIn(scope)), scope.machine.workload)
}

export function faultOf(error: unknown): Fault {
  return { message: messageOf(error), ...(error instanceof ExpressionError && error.endsRun && { fatal: true }) }
}

/** Fails the step. Returns only when a person resumes the run. */
export function* fail(scope: Scope, fault: Fault, final = false): Flow<Resume> {
  scope.record.hasFailed = true
  if (scope.path !== '') scope.machine.note(scope.path, 'failed', fault.message)
  const resume = yield* scope.machine.raise(scope.region, { ...fault, kind: 'failed', step: scope.path, final })
  scope.record.hasFailed = false
  return resume
}

export function* failForGood(scope: Scope, fault: Fault): Flow<never> {
  for (;;) yield* fail(scope, fault, true)
}

/** Evaluates expressions. They are pure, so one that fails would fail again. */
export function* evaluate<Value>(scope: Scope, compute: (lookup: Lookup) => Value): Flow<Value> {
  try {
    return computeIn(scope, compute)
  } catch (error) {
    if (!(error instanceof ValueError)) throw error
    return yield* failForGood(scope, faultOf(error))
  }
}

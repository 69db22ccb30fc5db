import type { Json, JsonObject } from '@crystra/host-kit/json'
import { evaluateCondition } from '../../language/expression/expression.ts'
import { renderText, renderValue } from '../../language/expression/template.ts'
import { isToolCall, type Step } from '../../language/plan.ts'
import type { Fault } from '../protocol.ts'
import { runBlock } from './block.ts'
import { withDeadline } from './deadline.ts'
import type { Flow } from './fibers.ts'
import { askDoubt, askGate, type Attempt, performCall } from './leaves.ts'
import { bind, computeIn, createFrame, evaluate, fail, failForGood, faultOf, type Scope } from './scope.ts'
import { callWorkflow } from './workflow.ts'

export const SKIPPED = Symbol('skipped')
export type StepResult = Json | typeof SKIPPED

/** One try of what a step does, held to its `expect`. */
export function* act(step: Step, scope: Scope, expect: string | boolean | undefined): Flow<StepResult> {
  const { kind, file } = step
  if (kind === 'gate') return yield* insist(scope, expect, () => askGate(step, scope))
  if (isToolCall(step)) return yield* insist(scope, expect, () => performCall(step, scope))

  const { timeout } = file
  const value = yield* timeout
    ? withDeadline(scope, timeout, { message: `Timed out after ${timeout}.` }, (inner) => compose(step, inner))
    : compose(step, scope)
  if (value === undefined) return SKIPPED
  const unmet = unmetExpectation(expect, value, scope)
  return unmet ? yield* failForGood(scope, unmet) : value
}

/** Tries again each time that a person resumes the run after this failed. */
function* insist(scope: Scope, expect: string | boolean | undefined, attempt: () => Flow<Attempt>): Flow<StepResult> {
  for (;;) {
    const outcome = yield* attempt()
    if (outcome.kind === 'skipped') return SKIPPED
    const fault = outcome.kind === 'done' ? unmetExpectation(expect, outcome.value, scope) : outcome
    if (!fault && scope.record.write) scope.record.write = 'succeeded'
    if (!fault) return outcome.kind === 'done' ? outcome.value : null
    const { retry, skip } = yield* fail(scope, fault, fault.fatal)
    if (skip.includes(scope.path)) return SKIPPED
    if (fault.uncertain && !retry.includes(scope.path) && !(yield* askDoubt(scope))) return SKIPPED
  }
}

export function unmetExpectation(expect: string | boolean | undefined, result: Json, scope: Scope): Fault | undefined {
  if (expect === undefined) return undefined
  try {
    return computeIn(bind(scope, { result }), (lookup) => evaluateCondition(expect, lookup))
      ? undefined
      : { message: `Expected ${expect}, which is false.` }
  } catch (error) {
    return faultOf(error)
  }
}

/** A `require` step. Its message may name what exists only on failure, so it is not worked out before. */
function* demand(condition: string | boolean, template: string, scope: Scope): Flow<Json> {
  if (yield* evaluate(scope, (lookup) => evaluateCondition(condition, lookup))) return true
  const message = yield* evaluate(scope, (lookup) => renderText(template, lookup))
  return yield* failForGood(scope, { message, fatal: true, standsAlone: true })
}

/** The kinds of step that are made of expressions or of other steps. */
function* compose({ file, children }: Step, scope: Scope): Flow<Json> {
  if (file.steps) return yield* runBlock(children, scope, createFrame(children, scope.frame))
  if (file.workflow) {
    const inputs = yield* evaluate(scope, (lookup) => renderValue(file.with ?? {}, lookup) as JsonObject)
    return yield* callWorkflow(file.workflow, inputs, scope)
  }
  if (file.require !== undefined) return yield* demand(file.require, file.message ?? '', scope)
  const ending = file.stop ?? file.fail
  if (ending === undefined) return yield* evaluate(scope, (lookup) => renderValue(file.set ?? null, lookup))

  const message = yield* evaluate(scope, (lookup) => renderText(ending, lookup))
  // An id that the author did not choose, such as `fail_4`, would tell a reader nothing.
  if (file.fail) return yield* failForGood(scope, { message, fatal: true, standsAlone: file.id === undefined })
  scope.machine.note(scope.path, 'succeeded')
  for (;;) yield* scope.machine.raise(scope.region, { kind: 'stopped', message })
}

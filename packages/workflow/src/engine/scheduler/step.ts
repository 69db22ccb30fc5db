import type { Json } from '@crystra/host-kit/json'
import { plural, shorten } from '@crystra/host-kit/text'
import { parseDuration } from '../../language/duration.ts'
import { ValueError } from '../../language/value-error.ts'
import { LIMITS } from '../../language/limits.ts'
import { evaluateCondition } from '../../language/expression/expression.ts'
import { renderValue } from '../../language/expression/template.ts'
import type { Step } from '../../language/plan.ts'
import { act, SKIPPED, type StepResult, unmetExpectation } from './act.ts'
import { type Flow, pause } from './fibers.ts'
import type { Finish } from './record.ts'
import { type Halt, Region } from './region.ts'
import { bind, evaluate, fail, failForGood, type Scope } from './scope.ts'

// The keys that any step takes, from the outside in: foreach, if, optional, until, retry.
// A step, an item or a round has a `finish` beforehand only after a rewind, which kept it.

export function* runStep(step: Step, scope: Scope): Flow<Json> {
  const { value = null, error } = (scope.record.finish ??= yield* step.file.foreach === undefined
    ? runItem(step, scope)
    : runItems(step, scope))
  if (error !== undefined) scope.frame?.errors.set(step.id, error)
  return value
}

function* runItems(step: Step, scope: Scope): Flow<Finish> {
  const { foreach = [], concurrency = 1, optional } = step.file
  yield* scope.machine.checkpoint(scope.region)
  const items = yield* evaluate(scope, (lookup) => toItems(renderValue(foreach, lookup)))
  const results = items.map((): Json => null)
  const failures: string[] = []
  let next = 0
  function* work(): Flow<void> {
    while (next < items.length) {
      const index = next++
      const inner = bind(scope, { item: items[index] ?? null, index }, scope.record.enterLoop('item', index))
      const { value = null, error } = (inner.record.finish ??= yield* runItem(step, inner))
      results[index] = value
      if (error !== undefined) failures[index] = `${inner.path}: ${error}`
    }
  }
  let workers = Math.max(1, Math.min(concurrency, items.length))
  yield* pause<void>((finish) => {
    for (let count = workers; count > 0; count--) scope.machine.fibers.spawn(work(), () => --workers === 0 && finish())
  })
  scope.machine.note(scope.path, 'succeeded')
  return { value: results, error: optional ? failures.flat() : undefined }
}

function toItems(value: Json): Json[] {
  if (!Array.isArray(value)) {
    const advice = typeof value === 'string' ? ' Use lines(…) or fromJson(…).' : ''
    throw new ValueError(`"foreach" needs a list, but got ${shorten(JSON.stringify(value), 60)}.${advice}`)
  }
  if (value.length <= LIMITS.items) return value
  throw new ValueError(`"foreach" takes at most ${plural(LIMITS.items, 'item')}, but got ${value.length}.`)
}

const isOrdinaryFailure = (halt: Halt): boolean => halt.kind === 'failed' && !halt.fatal
const isRetryable = (halt: Halt): boolean => halt.kind === 'failed' && !(halt.fatal || halt.uncertain || halt.refused)

const finishOf = (result: StepResult): Finish => (result === SKIPPED ? {} : { value: result })

function* runItem(step: Step, scope: Scope): Flow<Finish> {
  const { machine } = scope
  const condition = step.file.if
  yield* begin(scope)
  let result: StepResult = SKIPPED
  if (condition === undefined || (yield* evaluate(scope, (lookup) => evaluateCondition(condition, lookup)))) {
    if (step.file.optional) {
      const region = new Region(scope.region, isOrdinaryFailure)
      const end = yield* machine.enclose(region, runRounds(step, { ...scope, region }))
      if (end.kind !== 'done') return absorb(end, scope)
      result = end.value
    } else {
      result = yield* runRounds(step, scope)
    }
  }
  noteEnd(step, scope, result)
  return finishOf(result)
}

/** A call's value is in its result. These two kinds have no result, so their note carries it. */
function noteEnd({ kind }: Step, { machine, path }: Scope, result: StepResult): void {
  if (result === SKIPPED) machine.note(path, 'skipped')
  else if (kind === 'set' || kind === 'workflow') machine.noteValue(path, result)
  else machine.note(path, 'succeeded')
}

function absorb(halt: Halt, { machine, path }: Scope): Finish {
  if (halt.kind !== 'failed') return {}
  const error = halt.step === path ? halt.message : `${halt.step}: ${halt.message}`
  if (halt.step !== path) machine.note(path, 'failed', error)
  return { error }
}

function* begin(scope: Scope): Flow<void> {
  yield* scope.machine.checkpoint(scope.region)
  if (++scope.machine.stepsBegun <= LIMITS.stepsPerRun) return
  yield* failForGood(scope, { message: `A run takes at most ${plural(LIMITS.stepsPerRun, 'step')}.`, fatal: true })
}

function* runRounds(step: Step, scope: Scope): Flow<StepResult> {
  const { until, max = 1, delay, expect } = step.file
  if (until === undefined) return yield* runTries(step, scope, expect)
  let previous: Json = null
  for (let index = 0; ; index++) {
    const round = bind(scope, { previous, index }, scope.record.enterLoop('round', index))
    const wasKept = round.record.finish !== undefined
    const { value } = (round.record.finish ??= yield* runRound(step, round))
    if (value !== undefined) {
      const judged = bind(round, { result: value }, scope.record)
      if (yield* evaluate(judged, (lookup) => evaluateCondition(until, lookup))) {
        const unmet = unmetExpectation(expect, value, round)
        return unmet ? yield* failForGood(scope, unmet) : value
      }
      previous = value
    }
    // Resuming grants as many rounds again, and so does a rewind.
    if ((index + 1) % max === 0 && !wasKept) {
      const { skip } = yield* fail(scope, { message: `"${until}" is still false after ${plural(index + 1, 'round')}.` })
      if (skip.includes(scope.path)) return SKIPPED
    } else if (delay && !(wasKept && scope.record.child(index + 1))) {
      yield* wait(scope, delay)
    }
  }
}

function* wait({ machine, path, region }: Scope, duration: string): Flow<void> {
  yield* machine.perform({ type: 'delay', step: path, ms: parseDuration(duration) }, region)
}

function* runRound(step: Step, round: Scope): Flow<Finish> {
  yield* begin(round)
  const result = yield* runTries(step, round, undefined)
  noteEnd(step, round, result)
  return finishOf(result)
}

function* runTries(step: Step, scope: Scope, expect: string | boolean | undefined): Flow<StepResult> {
  const { retry = 0 } = step.file
  const { attempts, delay } = typeof retry === 'number' ? { attempts: retry + 1, delay: undefined } : retry
  for (let attempt = scope.record.failedTries + 1; attempt < attempts; attempt++) {
    const region = new Region(scope.region, isRetryable)
    const end = yield* scope.machine.enclose(region, act(step, { ...scope, region }, expect))
    if (end.kind === 'done') return end.value
    scope.record.forget()
    scope.record.failedTries = attempt
    if (delay) yield* wait(scope, delay)
    yield* begin(scope)
  }
  return yield* act(step, scope, expect)
}

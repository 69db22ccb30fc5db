import type { Json, JsonObject } from '@crystra/host-kit/json'
import type { Step } from '../../language/plan.ts'
import { type Flow, pause } from './fibers.ts'
import type { Frame, Scope } from './scope.ts'
import { runStep } from './step.ts'

const dependentsByBlock = new WeakMap<Step[], Map<string, Step[]>>()

function dependentsIn(steps: Step[]): Map<string, Step[]> {
  let dependents = dependentsByBlock.get(steps)
  if (!dependents) {
    dependentsByBlock.set(steps, (dependents = new Map(steps.map(({ id }) => [id, []]))))
    for (const step of steps) for (const id of step.waitsFor) dependents.get(id)?.push(step)
  }
  return dependents
}

/** Starts each step once those that it waits for have ended, and gives their results by id. */
export function* runBlock(steps: Step[], outer: Scope, frame: Frame): Flow<JsonObject> {
  const dependents = dependentsIn(steps)
  const satisfied = new Map<Step, number>()
  yield* pause<void>((finish) => {
    const start = (step: Step): void => {
      const record = outer.record.enterStep(step)
      const flow = runStep(step, { ...outer, frame, record, path: record.path })
      outer.machine.fibers.spawn(flow, (result: Json) => {
        frame.results.set(step.id, result)
        for (const next of dependents.get(step.id) ?? []) {
          const count = (satisfied.get(next) ?? 0) + 1
          if (count === next.waitsFor.length) start(next)
          else satisfied.set(next, count)
        }
        if (frame.results.size === steps.length) finish()
      })
    }
    for (const step of steps) if (step.waitsFor.length === 0) start(step)
  })
  return Object.fromEntries(steps.map(({ id }) => [id, frame.results.get(id) ?? null]))
}

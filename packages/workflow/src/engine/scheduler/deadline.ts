import { parseDuration } from '../../language/duration.ts'
import type { Fault } from '../protocol.ts'
import type { Flow } from './fibers.ts'
import { Region } from './region.ts'
import { fail, type Scope } from './scope.ts'

/**
 * Runs `body`, and stops its calls and fails when they have taken `limit`. Resuming grants the time again.
 * Gives nothing when the person skips the step instead.
 */
export function* withDeadline<Value>(
  scope: Scope,
  limit: string,
  fault: Fault,
  body: (inner: Scope) => Flow<Value>,
): Flow<Value | undefined> {
  const { machine } = scope
  const region = new Region(scope.region, () => false)
  const step = `${scope.path}@${fault.fatal ? 'budget' : 'timeout'}`
  let isOver = false
  let isOverdue = false
  function* watch(): Flow<void> {
    while (!isOver) {
      yield* machine.perform({ type: 'deadline', step, ms: parseDuration(limit) }, region)
      const uncertain = machine.tasksWithin(region).some((task) => task.type === 'call' && task.effect === 'write')
      machine.abortCalls(region)
      isOverdue = true
      if (fault.fatal) scope.record.isClosed = true
      const { skip } = yield* fail(scope, { ...fault, uncertain }, fault.fatal)
      isOverdue = false
      if (skip.includes(scope.path)) return machine.halt(region, { kind: 'cancelled' })
    }
  }
  machine.fibers.spawn(watch())
  const end = yield* machine.enclose(region, body({ ...scope, region }))
  isOver = true
  machine.withdraw(step)
  // A body that ends too late has still failed, until a person resumes the run.
  if (isOverdue) yield* machine.checkpoint(scope.region)
  return end.kind === 'done' && !region.halt ? end.value : undefined
}

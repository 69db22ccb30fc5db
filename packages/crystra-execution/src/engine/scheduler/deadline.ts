import { parseDuration } from '../../duration.ts'
import type { Fault } from '../protocol.ts'
import type { Flow } from './fibers.ts'
import { Region } from './region.ts'
import { fail, type Scope } from './scope.ts'

/** Runs `body`, and stops its calls and fails when they have taken `limit`. Resuming grants the time again. */
export function* withDeadline<Value>(
  scope: Scope,
  limit: string,
  fault: Fault,
  body: (inner: Scope) => Flow<Value>,
): Flow<Value> {
  const { machine } = scope
  const region = new Region(scope.region, () => false)
  const step = `${scope.path}@${fault.fatal ? 'budget' : 'timeout'}`
  let isOver = false
  function* watch(): Flow<void> {
    while (!isOver) {
      yield* machine.perform({ type: 'deadline', step, ms: parseDuration(limit) }, region)
      const uncertain = machine.tasksWithin(region).some((task) => task.type === 'call' && task.effect === 'write')
      machine.abortCalls(region)
      yield* fail(scope, { ...fault, uncertain }, fault.fatal)
    }
  }
  machine.fibers.spawn(watch())
  const value = yield* body({ ...scope, region })
  isOver = true
  machine.withdraw(step)
  return value
}

// What this package takes from @crystra/execution. It is inlined from the source, and none of it needs Node.
export type { Batch } from '../../crystra-execution/src/engine/entries.ts'
export type { CallContext, Executor, RunLog } from '../../crystra-execution/src/engine/ports.ts'
export type { Call, Event, Outcome, RunSpec } from '../../crystra-execution/src/engine/protocol.ts'
export type {
  Home,
  RemoteRest,
  RemoteRun,
  RunFacts,
  StepOrder,
  Workplace,
} from '../../crystra-execution/src/engine/remote.ts'
export { drive, type Rest } from '../../crystra-execution/src/engine/runner.ts'
export { Slots } from '../../crystra-execution/src/journal/inbox.ts'
export { lockNames } from '../../crystra-execution/src/workflow/bundle.ts'
export { plannedStep } from '../../crystra-execution/src/workflow/planned-step.ts'

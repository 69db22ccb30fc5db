export { crystallize, rehearse } from '@crystra/crystallizer/library'
export type { Trace, TraceCall } from '@crystra/crystallizer/evidence/trace'
export type { Batch, Entry, Usage } from '@crystra/workflow/engine/entries'
export { memoryLog } from '@crystra/workflow/engine/memory-log'
export type { CallContext, Executor, RunLog } from '@crystra/workflow/engine/ports'
export type {
  Action,
  Answer,
  Call,
  Ending,
  Event,
  Outcome,
  Question,
  RunSpec,
  Task,
} from '@crystra/workflow/engine/protocol'
export { drive, type RunStop as Rest, type RunnerOptions } from '@crystra/workflow/engine/runner'
export { Scheduler } from '@crystra/workflow/engine/scheduler/index'
export { CrystraError, StoreError, UsageError } from '@crystra/host-kit/errors'
export type { Json, JsonObject } from '@crystra/host-kit/json'
export { type Bundle, bundleOf } from '@crystra/workflow/language/bundle'
export { toMermaid } from '@crystra/workflow/language/graph'
export { type InputSchemas, resolveInputs } from '@crystra/workflow/language/inputs'
export { type ParsedWorkflow, parseWorkflow } from '@crystra/workflow/language/parse'
export { InvalidFileError, type Problem } from '@crystra/workflow/language/problem'
export { type StepFile, WORKFLOW_SCHEMA, type WorkflowFile } from '@crystra/workflow/language/schema'
export { ValueError } from '@crystra/workflow/language/value-error'

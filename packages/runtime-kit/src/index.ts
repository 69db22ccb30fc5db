export { apply, inject, name } from './dsh/entry.ts'
export type { PlanStep, RuntimeKit, TemplateSpec, ToolCall, ToolSpec, WorkspaceSpec } from './registry/types.ts'

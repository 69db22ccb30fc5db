export { apply, inject, name } from './dsh/plugin.ts'
export type { PlanStep, RuntimeKit, TemplateSpec, ToolCall, ToolSpec } from './registry/types.ts'

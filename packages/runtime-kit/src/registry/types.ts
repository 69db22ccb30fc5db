import type { Json, JsonObject } from '@crystra/host-kit/json'

export interface ToolCall {
  /** Aborts when the call is cancelled or out of time. */
  signal: AbortSignal
  sessionId: string | undefined
  cwd: string | undefined
}

export interface ToolSpec {
  name: string
  description: string
  /** A JSON Schema of the arguments, which are checked against it. */
  schema: JsonObject
  /** What it returns is taken as JSON. */
  handler(args: JsonObject, call: ToolCall): unknown
  /** False lets calls run in parallel. The default is true. */
  isStateChanging?: boolean
  /** What enters the context: the most bytes, and which dotted fields. */
  returnBudget?: number | { maxBytes?: number; fields?: string[] }
  /** In milliseconds. */
  timeout?: number
}

/** `input` is the message. `results` has each earlier step's value, or null for one that was skipped. */
export type Derived<Value> = (input: string, results: Json[]) => Value | Promise<Value>

export interface PlanStep {
  tool: string
  args?: JsonObject | Derived<JsonObject>
  condition?: Derived<boolean>
}

export interface TemplateSpec {
  name: string
  match: RegExp | ((input: string) => unknown)
  plan: PlanStep[]
  /** Messages with one key are one job, done once. */
  idempotencyKeyFn?(input: string): string | Promise<string>
  /** The default is the last step's text. */
  reply?: Derived<string>
}

export interface WorkspaceSpec {
  /** Its name in commands and in the audit. */
  profile: string
  /** An absolute path. Sessions in it or below belong to it, and no other can read it. */
  root: string
  networkAllowlist?: string[]
  permissionMode?: 'read-only' | 'workspace-write' | 'danger-full-access'
  /** DSH's variables with this prefix reach this workspace's commands, and no other's. */
  envPrefix?: string
  /** False makes it read-only. The default follows `workspaceTrust`. */
  trusted?: boolean
}

/** `ctx.runtimeKit`. Each registration gives a way to undo it, and unwinds by itself with the plugin that made it. */
export interface RuntimeKit {
  registerTool(spec: ToolSpec): () => void
  registerTemplate(spec: TemplateSpec): () => void
  registerWorkspace(spec: WorkspaceSpec): () => void
  /** The real paths and the variables that a command of a session in this folder cannot read without asking. */
  hiddenFrom(folder: string): { paths: string[]; variables: string[] }
}

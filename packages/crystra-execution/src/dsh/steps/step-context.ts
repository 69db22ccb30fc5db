import type { JsonObject } from '@crystra/host-kit/json'
import type { CallContext } from '@crystra/workflow/engine/ports'
import type { Context } from '@deepseek-ai/cordis'
import type { NestedOutcome, Parent } from './nested-calls.ts'
import type { ShellBridge } from './shell-bridge.ts'

/** The parts of the host that one step may use. */
export interface StepContext {
  ctx: Context
  shell: ShellBridge
  parent: Parent
  run: string
  step: string
  signal: AbortSignal
  onOutput: CallContext['onOutput']
  call(tool: string, args: JsonObject, options?: { isQuiet: boolean }): Promise<NestedOutcome>
}

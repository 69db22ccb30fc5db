import type { Script, TurnReply } from '@crystra/host-kit/dsh/scripted-turns'
import type { JsonObject } from '@crystra/host-kit/json'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Executor } from '@crystra/workflow/engine/ports'
import type { RunFacts } from '@crystra/workflow/engine/remote'
import { TOOL_NAME } from './job-turn.ts'

const IDLE_MS = 3000
/** A session's log stays in memory while it is open. */
const MOST_CALLS = 1000

/** One turn on a worker, whose `crystra_run` call stays open while a run's steps keep coming. */
export class WorkerTurn implements Script {
  readonly call: { name: string; args: JsonObject }
  private readonly executorFor: (exec: ToolExecution, agent: Agent) => Executor
  private readonly executor = Promise.withResolvers<Executor>()
  private readonly idle = Promise.withResolvers<void>()
  private readonly end = Promise.withResolvers<void>()
  private calls = 0
  private busy = 0
  private isClosed = false
  private timer: NodeJS.Timeout | undefined

  constructor({ workflow }: RunFacts, executorFor: WorkerTurn['executorFor']) {
    this.call = { name: TOOL_NAME, args: { workflow } }
    this.executorFor = executorFor
  }

  get isOpen(): boolean {
    return !this.isClosed && this.calls < MOST_CALLS
  }

  get ended(): Promise<void> {
    return this.end.promise
  }

  readonly execute: Executor = async (call, context) => {
    this.calls++
    this.busy++
    clearTimeout(this.timer)
    try {
      return await (
        await this.executor.promise
      )(call, context)
    } finally {
      if (--this.busy === 0) this.timer = setTimeout(() => this.close(), IDLE_MS).unref()
    }
  }

  /** Runs as the turn's `crystra_run` call, and returns once no more steps are coming. */
  async work(exec: ToolExecution, agent: Agent): Promise<JsonObject> {
    exec.signal.addEventListener('abort', () => this.close())
    this.executor.resolve(this.executorFor(exec, agent))
    await this.idle.promise
    return { calls: this.calls }
  }

  fail(error: unknown): void {
    this.close()
    this.executor.reject(error)
  }

  reply(result: ToolExecutionResult | undefined): TurnReply {
    if (result?.error) this.fail(new Error(result.error.message))
    return { text: `This worker did ${this.calls} of the run's steps.` }
  }

  onEnd(failure = ''): void {
    this.fail(new Error(`The worker's host did not call ${TOOL_NAME}. ${failure}`.trim()))
    this.end.resolve()
  }

  private close(): void {
    this.isClosed = true
    this.idle.resolve()
  }
}

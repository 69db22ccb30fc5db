import type { Script, TurnReply } from '@crystra/host-kit/dsh/scripted-turns'
import { messageOf } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { replyToRun } from '../fronts/chat/reply.ts'
import type { Job } from '../runs/driver/job.ts'
import type { RunReport } from '../runs/reports/report.ts'
import type { Terminal } from './hosting.ts'

export const TOOL_NAME = 'crystra_run'

/** A job that a person asked for, as a scripted turn with one `crystra_run` call. */
export class JobTurn implements Script {
  readonly job: Job
  readonly terminal: Terminal | undefined
  readonly call: { name: string; args: JsonObject }
  private readonly outcome = Promise.withResolvers<RunReport>()
  private settled: { report: RunReport } | { error: unknown } | undefined

  constructor(job: Job, workflow: string, terminal?: Terminal) {
    this.job = job
    this.terminal = terminal
    // The run's id is in the call, since a crash leaves the call with no result that could name it.
    this.call = {
      name: TOOL_NAME,
      args: job.verb === 'start' ? { workflow, inputs: job.inputs } : { workflow, run: job.run },
    }
    // A matched message has nobody waiting on this.
    this.outcome.promise.catch(() => {})
  }

  get result(): Promise<RunReport> {
    return this.outcome.promise
  }

  async fulfil(work: Promise<RunReport>): Promise<RunReport> {
    try {
      const report = await work
      this.settled = { report }
      return report
    } catch (error) {
      this.settled = { error }
      throw error
    }
  }

  reply(result: ToolExecutionResult | undefined, hasCommands: boolean): TurnReply {
    this.settled ??= { error: new Error(result?.error?.message ?? `The host did not call ${TOOL_NAME}.`) }
    if ('error' in this.settled) return { error: messageOf(this.settled.error) }
    return replyToRun(this.settled.report, this.job.verb, hasCommands)
  }

  onEnd(failure?: string): void {
    const why = failure === undefined ? 'The turn ended before the run began.' : `DSH failed the run's turn: ${failure}`
    if (this.settled && 'report' in this.settled) this.outcome.resolve(this.settled.report)
    else this.outcome.reject(this.settled?.error ?? new Error(why))
  }
}

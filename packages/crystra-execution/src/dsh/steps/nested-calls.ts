import { newNestedCallId } from '@crystra/host-kit/call-ids'
import { callNested, isCutShort } from '@crystra/host-kit/dsh/nested-call'
import type { JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { CallContext } from '@crystra/workflow/engine/ports'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome } from '@deepseek-ai/dsh-user-approval'
import type { Secrets } from '../../runs/guards/secrets.ts'
import type { RunNetwork } from './run-network.ts'

interface ApprovalPrompt {
  step: string
  reason: string
  /** The whole call, so that nobody approves what they have not seen. */
  action: string
}

/** Asks instead of the host's own channel. The answer is `undefined` when nobody is there. */
export type Approver = (prompt: ApprovalPrompt, signal: AbortSignal) => Promise<boolean | undefined>

/** The `crystra_run` call that a run's calls are nested in. */
export interface Parent {
  exec: ToolExecution
  agent: Agent
  secrets: Secrets
  network: RunNetwork
  approver: Approver | undefined
  /** The calls made in it so far. */
  counter: { calls: number }
}

export interface NestedCall {
  step: string
  action(): string
  approved: boolean
  context: CallContext
  /** Kept out of the session log, where a failure that was expected would look like a fault. */
  isQuiet?: boolean
}

export type NestedOutcome = Outcome & { code?: string }

interface Pending extends NestedCall {
  parent: Parent
  isDispatched: boolean
  approval?: { outcome: ApprovalOutcome; reason: string }
}

/** Calls the host's tools through its whole pipeline, and sees what became of each call on the way. */
export class NestedCalls {
  private readonly ctx: Context
  private readonly pending = new Map<string, Pending>()

  constructor(ctx: Context) {
    this.ctx = ctx
    ctx.on('tools/execute', async (exec, next) => {
      const call = this.pending.get(exec.callId)
      if (call) call.isDispatched = true
      await call?.context.onDispatch()
      return next()
    })
    ctx.on(
      'approval/request',
      async (request, next) => {
        const call = this.pending.get(request.callId ?? '')
        if (!call) return next()
        const reason = request.reason ?? `The tool "${request.toolName}" needs approval.`
        // The host's panel shows the command of a top-level call only, and nobody should approve blind.
        Reflect.set(
          request,
          'reason',
          call.parent.secrets.mask(`${reason} · ${call.step}: ${shorten(call.action(), 8000)}`),
        )
        call.approval = { reason, outcome: await decide(call, reason, next) }
        return call.approval.outcome
      },
      { prepend: true },
    )
  }

  parentOf(exec: ToolExecution): Parent | undefined {
    return this.pending.get(exec.callId)?.parent
  }

  async call(parent: Parent, nested: NestedCall, name: string, args: JsonObject): Promise<NestedOutcome> {
    const count = ++parent.counter.calls
    const callId = newNestedCallId()
    const call: Pending = { ...nested, parent, isDispatched: false }
    const mask = (text: string): string => parent.secrets.mask(text)
    this.pending.set(callId, call)
    const result = await callNested(this.ctx, parent.exec, {
      id: callId,
      count,
      name,
      args,
      signal: nested.context.signal,
      isQuiet: nested.isQuiet,
      secrets: [...parent.secrets.values.values()],
      mask,
    }).finally(() => this.pending.delete(callId))
    return toOutcome(result, call)
  }
}

async function decide(
  call: Pending,
  reason: string,
  askHost: () => Promise<ApprovalOutcome>,
): Promise<ApprovalOutcome> {
  const { approver, secrets } = call.parent
  if (call.approved) return 'allowed-once'
  if (!approver) return askHost()
  const prompt = { step: call.step, reason: secrets.mask(reason), action: secrets.mask(call.action()) }
  const isAllowed = await approver(prompt, call.context.signal)
  if (isAllowed === undefined) return 'unavailable'
  return isAllowed ? 'allowed-once' : 'rejected'
}

function toOutcome(result: ToolExecutionResult, { approval, isDispatched }: Pending): NestedOutcome {
  if (!result.isError) return { kind: 'done', value: result.value }
  if (approval?.outcome === 'unavailable') return { kind: 'unapproved', reason: approval.reason }
  const { message, info } = result.error
  return {
    kind: 'failed',
    message,
    uncertain: isDispatched && isCutShort(result.error),
    refused: !isDispatched || approval?.outcome === 'rejected',
    code: info?.code,
  }
}

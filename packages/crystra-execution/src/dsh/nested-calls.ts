import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome } from '@deepseek-ai/dsh-user-approval'
import type { ApprovalPrompt } from '../cli/wire.ts'
import type { CallContext } from '../engine/ports.ts'
import type { Outcome } from '../engine/protocol.ts'
import { type JsonObject, mapStrings } from '../json.ts'
import type { Secrets } from '../service/secrets.ts'
import { shorten } from '../text.ts'

/** Asks instead of the host's own channel. Nothing when nobody is there. */
export type Approver = (prompt: ApprovalPrompt, signal: AbortSignal) => Promise<boolean | undefined>

/** The `crystra_run` call that a run's calls are nested in. */
export interface Parent {
  exec: ToolExecution
  agent: Agent
  secrets: Secrets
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

/** The session log is for reading, and a long run would drown it. The journal has every call, whole. */
const LOGGED_CALLS = 100
const LOGGED_CHARACTERS = 2000

/** Calls the host's tools through its whole pipeline, and sees what became of each call on the way. */
export class NestedCalls {
  private readonly ctx: Context
  private readonly pending = new Map<string, Pending>()

  constructor(ctx: Context) {
    this.ctx = ctx
    ctx.on('tools/execute', (exec, next) => {
      const call = this.pending.get(exec.callId)
      if (call) call.isDispatched = true
      call?.context.onDispatch()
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

  async call(parent: Parent, nested: NestedCall, name: string, args: JsonObject): Promise<NestedOutcome> {
    const { exec, agent, secrets } = parent
    const callId = `${exec.callId}:${++parent.counter.calls}` as CallId
    const call: Pending = { ...nested, parent, isDispatched: false }
    const show = (text: string): string => secrets.mask(shorten(text, LOGGED_CHARACTERS))
    const logged = !nested.isQuiet &&
      parent.counter.calls <= LOGGED_CALLS && {
        rootCallId: exec.rootCallId,
        parentCallId: exec.callId,
        subCallId: callId,
        name,
        arguments: mapStrings(args, show),
      }
    if (logged) agent.session.append('tool/code-dispatch-start', logged)
    this.pending.set(callId, call)
    const result = await this.ctx.tools
      .execute({
        callId,
        rootCallId: exec.rootCallId,
        parent: exec.token,
        name,
        arguments: args,
        agent,
        signal: nested.context.signal,
      })
      .finally(() => this.pending.delete(callId))
    if (logged) {
      const text = show(
        result.content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`)).join('\n'),
      )
      agent.session.append('tool/code-dispatch', {
        ...logged,
        isError: result.isError,
        content: [{ type: 'text', text }],
      })
    }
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
  // A tool that the host cut short, or whose answer never came, may have done its work.
  const uncertain =
    isDispatched && /TIMEOUT|ABORTED$|INVALID_TOOL_OUTPUT|timed out|connection closed/i.test(`${message} ${info?.code}`)
  return {
    kind: 'failed',
    message,
    uncertain,
    refused: !isDispatched || approval?.outcome === 'rejected',
    code: info?.code,
  }
}

import { resolve } from 'node:path'
import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { tokensRead } from '@crystra/host-kit/dsh/model-usage'
import '@crystra/host-kit/dsh/nested-call'
import { rootOf } from '@crystra/host-kit/dsh/sessions'
import { type Json, mapStrings } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { refusalOf } from '../audit/refusals.ts'
import type { Entry } from '../store/audit-row.ts'
import type { Kit } from '../kit.ts'
import { wordsIn } from './budget.ts'
import { originOf, policyFor } from './sandbox-policy.ts'

const BYTES_PER_TOKEN = 4
/** A call that never ran because it was mistaken or cancelled. */
const NOT_A_DENIAL = /UNKNOWN_TOOL|INVALID_ARGS|ABORTED/

const keyOf = ({ agent, callId }: ToolExecution): string => `${agent?.id} ${callId}`

/** One row for each tool call, nested or a subagent's too, each approval and each request to a model. */
export function auditCalls(ctx: Context, kit: Kit, wholeBytes: WeakMap<ToolExecution, number>): void {
  const durations = new WeakMap<ToolExecution, number>()
  /** The calls during which a connection was denied. */
  const cutOffCalls = new WeakSet<ToolExecution>()
  const asked = new Map<string, Pick<Entry, 'at' | 'tool' | 'call' | 'detail'>>()
  const answers = new Map<string, Entry['decision']>()
  /** By call. A workflow's declared secrets need not look like secrets, so only the workflow can hide them. */
  const masks = new Map<string, (text: string) => string>()
  ctx.on('crystra/secret-call/1', ({ sessionId, callId, mask }) => void masks.set(`${sessionId} ${callId}`, mask))

  function entryFor(exec: ToolExecution): Pick<Entry, 'call' | 'tool' | 'action'> & { args: Json } {
    const mask = masks.get(keyOf(exec))
    const args = exec.arguments as Json
    return {
      ...originOf(kit, exec.agent?.session),
      call: exec.callId,
      tool: exec.name,
      action: effectIn(ctx, exec),
      args: mask ? mapStrings(args, mask) : args,
    }
  }

  /** What the operating system kept a command from doing. */
  function refusalIn(exec: ToolExecution, { value }: ToolExecutionResult): string | undefined {
    const { exitCode, stdout, stderr, sandbox } = Object(value)
    if (!sandbox?.mode || sandbox.mode === 'danger-full-access') return undefined
    const policy = policyFor(kit, exec.agent?.session)
    const { command, workdir = '.' } = Object(exec.arguments)
    const refusal = refusalOf(policy, {
      command: String(command),
      cwd: resolve(policy.root, String(workdir)),
      isReadOnly: sandbox.mode === 'read-only',
      hasFailed: exitCode !== 0,
      stdout: stdout?.text ?? '',
      stderr: stderr?.text ?? '',
    })
    return refusal ?? (exitCode !== 0 && cutOffCalls.has(exec) ? 'A connection was denied.' : undefined)
  }

  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const entry = entryFor(exec)
      if (entry.action === 'write') await kit.audit.begin({ ...entry, decision: answers.get(keyOf(exec)) ?? 'allowed' })
      const start = performance.now()
      // Subagents share their root session's network.
      const denials = (): number => (exec.agent ? kit.audit.connectionsDeniedIn(rootOf(ctx, exec.agent).id) : 0)
      const deniedBefore = denials()
      return next().finally(() => {
        durations.set(exec, Math.round(performance.now() - start))
        if (denials() > deniedBefore) cutOffCalls.add(exec)
      })
    },
    { prepend: true },
  )

  ctx.on('tools/result', (exec, result) => {
    const ms = durations.get(exec)
    const key = keyOf(exec)
    const entry = entryFor(exec)
    const answer = answers.get(key)
    const mask = masks.get(key)
    const refusal = refusalIn(exec, result)
    const detail = refusal ?? result.error?.message ?? ''
    answers.delete(key)
    masks.delete(key)
    const bytes = Buffer.byteLength(wordsIn(result.content))
    const shownBytes = exec.parent === undefined ? bytes : 0
    const code = result.error?.info?.code ?? ''
    const isStopped = ms === undefined && !NOT_A_DENIAL.test(code)
    const isDenied = isStopped || answer === 'rejected' || /SANDBOX/.test(code) || refusal !== undefined
    const exitCode: unknown = Object(result.value).exitCode
    kit.audit.record({
      ...entry,
      decision: answer ?? (isDenied ? 'denied' : 'allowed'),
      result: isDenied ? 'denied' : result.isError || (exitCode !== undefined && exitCode !== 0) ? 'error' : 'ok',
      ms: ms ?? 0,
      // A notice may have been added since the whole was measured.
      bytes: Math.max(wholeBytes.get(exec) ?? 0, bytes),
      shownBytes,
      tokens: Math.ceil(shownBytes / BYTES_PER_TOKEN),
      detail: mask?.(detail) ?? detail,
    })
  })

  function recordRequest(usage: TokenUsage, session: Session | undefined): void {
    const { outputTokens, cacheReadTokens = 0 } = usage
    const input = tokensRead(usage)
    const detail = `${input} in, of which ${cacheReadTokens} cached; ${outputTokens} out`
    kit.audit.record({ ...originOf(kit, session), action: 'model', tokens: input + outputTokens, detail })
  }
  ctx.on('crystra/model-usage/1', recordRequest)

  ctx.on('session/event', (session, { type, data }) => {
    if (type === 'approval/asked') {
      asked.set(data.id, { at: Date.now(), tool: data.toolName, call: data.callId ?? '', detail: data.reason ?? '' })
    } else if (type === 'approval/decided') {
      const { at = Date.now(), ...question } = asked.get(data.id) ?? { call: '' }
      const isAllowed = data.outcome === 'allowed-once'
      const decision = isAllowed ? 'approved' : 'rejected'
      asked.delete(data.id)
      if (question.call) answers.set(`${session.id} ${question.call}`, decision)
      kit.audit.record({
        ...originOf(kit, session),
        ...question,
        action: 'approval',
        decision,
        result: isAllowed ? 'ok' : 'denied',
        ms: Date.now() - at,
      })
    } else if (type === 'assistant/message' && data.usage) {
      recordRequest(data.usage, session)
    }
  })
}

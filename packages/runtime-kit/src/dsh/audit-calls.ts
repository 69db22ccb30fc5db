import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { tokensRead } from '@crystra/host-kit/dsh/model-usage'
import '@crystra/host-kit/dsh/nested-call'
import { type Json, mapStrings } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Entry } from '../store/audit-row.ts'
import type { Kit } from '../kit.ts'
import { wordsIn } from './budget.ts'
import { originOf } from './sandbox-policy.ts'

const BYTES_PER_TOKEN = 4

const keyOf = ({ agent, callId }: ToolExecution): string => `${agent?.id} ${callId}`

/** One row for each tool call, nested or a subagent's too, each approval and each request to a model. */
export function auditCalls(ctx: Context, kit: Kit, wholeBytes: WeakMap<ToolExecution, number>): void {
  const durations = new WeakMap<ToolExecution, number>()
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

  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const entry = entryFor(exec)
      if (entry.action === 'write') await kit.audit.begin({ ...entry, decision: answers.get(keyOf(exec)) ?? 'allowed' })
      const start = performance.now()
      return next().finally(() => durations.set(exec, Math.round(performance.now() - start)))
    },
    { prepend: true },
  )

  ctx.on('tools/result', (exec, result) => {
    const ms = durations.get(exec)
    const key = keyOf(exec)
    const entry = entryFor(exec)
    const answer = answers.get(key)
    const mask = masks.get(key)
    const detail = result.error?.message ?? ''
    answers.delete(key)
    masks.delete(key)
    const bytes = Buffer.byteLength(wordsIn(result.content))
    const shownBytes = exec.parent === undefined ? bytes : 0
    const isDenied =
      ms === undefined ||
      answer === 'rejected' ||
      /SANDBOX/.test(result.error?.info?.code ?? '') ||
      Object(result.value).sandbox?.denied === true
    const exitCode: unknown = Object(result.value).exitCode
    kit.audit.record({
      ...entry,
      decision: answer ?? (isDenied ? 'denied' : 'allowed'),
      result: isDenied ? 'denied' : result.isError || (exitCode !== undefined && exitCode !== 0) ? 'error' : 'ok',
      ms: ms ?? 0,
      bytes: wholeBytes.get(exec) ?? bytes,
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

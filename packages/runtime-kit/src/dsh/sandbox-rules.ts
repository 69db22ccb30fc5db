import { resolve } from 'node:path'
import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { isObject, type Json } from '@crystra/host-kit/json'
import { realPathOf } from '@crystra/host-kit/paths'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Kit } from '../kit.ts'
import { judgeCall, judgeFile, UNTRUSTED } from '../sandbox/judge.ts'
import type { Objection } from '../sandbox/verdict.ts'
import { isFullAccess, originOf, policyFor } from './sandbox-policy.ts'
import type { Confiner } from './sandbox-shell.ts'

/** Judges every call before it runs, and keeps denied files out of searches. */
export function enforceRules(
  ctx: Context,
  kit: Kit,
  confiner: Confiner,
  askedByUndo: (exec: ToolExecution) => Promise<Objection[]>,
): void {
  const judged = new WeakMap<ToolExecution, Objection[]>()
  /** Why a call is waiting for approval. */
  const held = new WeakMap<ToolExecution, string>()

  function objectionsTo(exec: ToolExecution): Objection[] {
    const known = judged.get(exec)
    if (known) return known
    const session = exec.agent?.session
    const policy = policyFor(kit, session)
    // The host's read-only mode covers its own tools. It knows nothing of what a registered one does.
    const isBarred = policy.mode === 'read-only' && kit.tools.has(exec.name) && effectIn(ctx, exec) === 'write'
    const objections: Objection[] = isBarred
      ? [{ action: 'deny', reason: policy.isTrusted ? 'mode: read-only' : UNTRUSTED }]
      : judgeCall(policy, exec.name, isObject(exec.arguments) ? exec.arguments : {}, isFullAccess(ctx, session))
    judged.set(exec, objections)
    return objections
  }

  function denialOf(objections: Objection[]): string | undefined {
    const denial = objections.find(({ action }) => action === 'deny')
    return denial && `Denied by ${denial.reason}.`
  }

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const denial = denialOf(objectionsTo(exec))
      if (denial) return { kind: 'deny', reason: denial }
      const decision = await next()
      if (decision.kind === 'deny') return decision
      const refusal = denialOf(await confiner.prepare(exec, objectionsTo(exec)))
      if (refusal) return { kind: 'deny', reason: refusal }
      const asks = [...objectionsTo(exec), ...(await askedByUndo(exec))]
      if (asks.length === 0) return decision
      const reasons = [...new Set(asks.map(({ reason }) => reason))].join('; and by ')
      if (kit.config.sandbox.approval === 'never')
        return { kind: 'deny', reason: `Denied, since approval is "never" and it is required by ${reasons}.` }
      held.set(exec, reasons)
      return {
        kind: 'ask',
        reason: `Approval is required by ${reasons}.${decision.kind === 'ask' ? ` ${decision.reason ?? ''}` : ''}`,
      }
    },
    { prepend: true },
  )
  // Another plugin's hook may answer without asking this one.
  ctx.tools.guard((exec) => denialOf(objectionsTo(exec)))

  ctx.on('tools/execute', async (exec, next) => {
    held.delete(exec)
    const result = await next()
    if (result.isError || !/^(?:grep|glob)$/.test(exec.name) || !isObject(result.value)) return result
    const policy = policyFor(kit, exec.agent?.session)
    const approved = objectionsTo(exec).map(({ path }) => path)
    const verdicts = new Map<string, boolean>()
    const isShown = (item: Json): boolean => {
      const name = String(isObject(item) ? item.path : item)
      if (!verdicts.has(name)) {
        const path = realPathOf(resolve(policy.root, name))
        verdicts.set(name, approved.includes(path) || !judgeFile(policy, 'read', path))
      }
      return verdicts.get(name) === true
    }
    const key = exec.name === 'grep' ? 'matches' : 'paths'
    const found = result.value[key]
    if (!Array.isArray(found) || found.every(isShown)) return result
    const hidden = [...verdicts].flatMap(([name, shown]) => (shown ? [] : name))
    kit.audit.record({
      ...originOf(kit, exec.agent?.session),
      call: exec.callId,
      tool: exec.name,
      action: 'guard',
      decision: 'denied',
      result: 'denied',
      detail: `Left out of the result: ${hidden.join(', ')}`,
    })
    return { isError: false, content: [], value: { ...result.value, [key]: found.filter(isShown) } }
  })

  // The host says only that approval was refused, or that nobody was there.
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const reasons = held.get(exec)
    if (!reasons || !result.isError || decision.kind !== 'accept') return decision
    return {
      kind: 'block',
      feedback: [{ type: 'text', text: `Error: ${result.error.message}. It is required by ${reasons}.` }],
    }
  })
}

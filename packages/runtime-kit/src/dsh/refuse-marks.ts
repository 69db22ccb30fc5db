import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { effectIn } from '@crystra/host-kit/dsh/effects'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import type { Json } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { addsMark, carriesMark, fileChangeOf, hasMark, REFUSAL, replacesSecret } from '../guard/marks.ts'
import type { Kit } from '../kit.ts'

const MOST_BYTES = 16 * 2 ** 20
/** These only talk, or make calls that are judged in their turn. */
const WRITES_NO_FILE =
  /^(?:todo_write|ask_user_question|exit_plan_mode|(?:create|update)_goal|subagent\w*|send_message|report|structured_output|workflow|ralph|run_code)$/

async function contentOf(path: string): Promise<string> {
  const stats = await stat(path)
  return stats.isFile() && stats.size <= MOST_BYTES ? readFile(path, 'utf8') : ''
}

/** Refuses a write that would put a mark where the hidden text was. */
export function refuseMarks(ctx: Context, kit: Kit, redact: (text: string) => string): void {
  /** Top-level calls in whose arguments the model put a mark. In any other, a nested call's mark is data. */
  const marked = new Set<string>()
  const rootOf = ({ agent, rootCallId }: ToolExecution): string => `${agent?.id} ${rootCallId}`

  async function isRefused(exec: ToolExecution): Promise<boolean> {
    const args = (exec.arguments ?? null) as Json
    if (!hasMark(JSON.stringify(args))) return false
    if (exec.parent === undefined) marked.add(rootOf(exec))
    if (WRITES_NO_FILE.test(exec.name) || effectIn(ctx, exec) !== 'write') return false
    const isFromModel = marked.has(rootOf(exec))
    const change = fileChangeOf(exec.name, args)
    if (!change) return isFromModel && carriesMark(args)
    const file = await contentOf(resolve(exec.agent ? workspaceOf(exec.agent) : '', change.path)).catch(() => '')
    return (isFromModel && addsMark(change, file)) || replacesSecret(change, file, redact(file))
  }

  ctx.on('tools/pre-execute', async (exec, next) => {
    const decision = await next()
    const { sensitiveProtection, injectionGuard } = kit.config.sandbox
    if (decision.kind === 'deny' || !(sensitiveProtection || injectionGuard)) return decision
    return (await isRefused(exec)) ? { kind: 'deny', reason: REFUSAL } : decision
  })
  ctx.on('tools/result', (exec) => void (exec.parent === undefined && marked.delete(rootOf(exec))))
}

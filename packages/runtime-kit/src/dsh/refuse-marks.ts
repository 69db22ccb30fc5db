import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import type { Json } from '@crystra/host-kit/json'
import { REDACTED } from '@crystra/host-kit/redaction/mark'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { addsMark, copiesShown, fileChangeOf, pathsIn, REFUSALS, replacesSecret, writtenBy } from '../guard/marks.ts'
import { findPassages, WITHHELD, withhold } from '../guard/passages.ts'
import type { Kit } from '../kit.ts'

const MOST_BYTES = 16 * 2 ** 20
/** These only talk, or make calls that are judged in their turn. */
const WRITES_NO_FILE =
  /^(?:todo_write|ask_user_question|exit_plan_mode|(?:create|update)_goal|subagent\w*|send_message|report|structured_output|workflow|ralph|run_code)$/
/** Redacted after a label, and too short for the redactor to remember. */
const PROBE = 'probe1234'

/** Empty when there is no such file, and undefined when what it holds cannot be known. */
async function contentOf({ agent }: ToolExecution, name: string): Promise<string | undefined> {
  const path = resolve(agent ? workspaceOf(agent) : '', name)
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isFile()) return ''
  return stats.size <= MOST_BYTES ? readFile(path, 'utf8').catch(() => undefined) : undefined
}

/** From the log, so that it holds after a restart. */
const shownTo = ({ agent }: ToolExecution): string =>
  JSON.stringify(agent?.session.deriveMessages().filter(({ role }) => role !== 'assistant') ?? [])

/** Refuses a write that would put a mark where the hidden text was. */
export function refuseMarks(ctx: Context, kit: Kit, redact: (text: string) => string): void {
  const guards = [
    { key: 'sensitiveProtection', mark: REDACTED, hide: redact },
    { key: 'injectionGuard', mark: WITHHELD, hide: (text: string) => withhold(text, findPassages(text)) },
  ] as const
  /** Top-level calls in whose arguments the model put a mark. In any other, a nested call's mark is data. */
  const marked = new Set<string>()
  const rootOf = ({ agent, rootCallId }: ToolExecution): string => `${agent?.id} ${rootCallId}`

  async function refusalOf(exec: ToolExecution, { mark, hide }: (typeof guards)[number]): Promise<string | undefined> {
    const args = (exec.arguments ?? null) as Json
    if (!JSON.stringify(args).includes(mark)) return undefined
    if (exec.parent === undefined) marked.add(rootOf(exec))
    if (WRITES_NO_FILE.test(exec.name) || effectIn(ctx, exec) !== 'write') return undefined
    const isFromModel = marked.has(rootOf(exec))
    const hides = (text: string | undefined): boolean => text === undefined || hide(text) !== text
    const change = fileChangeOf(exec.name, args)
    if (change) {
      const file = await contentOf(exec, change.path)
      if (file && replacesSecret(change, file, hide(file), mark)) return REFUSALS.overwrite
      if (!isFromModel || !addsMark(change, file ?? '', mark)) return undefined
      if (hides(file)) return REFUSALS.overwrite
      // A copy can be moved over the original later.
      return copiesShown(change, shownTo(exec), mark) ? REFUSALS.copy : undefined
    }
    const written = writtenBy(args)
    if (!isFromModel || !written.includes(mark)) return undefined
    const isSecretsPlace = mark === REDACTED && hides(written.replaceAll(mark, PROBE))
    if (isSecretsPlace || shownTo(exec).includes(mark)) return REFUSALS.command
    for (const path of pathsIn(written)) if (hides(await contentOf(exec, path))) return REFUSALS.command
    return undefined
  }

  ctx.on('tools/pre-execute', async (exec, next) => {
    const decision = await next()
    if (decision.kind === 'deny') return decision
    for (const guard of guards) {
      const reason = kit.config.sandbox[guard.key] && (await refusalOf(exec, guard))
      if (reason) return { kind: 'deny', reason }
    }
    return decision
  })
  ctx.on('tools/result', (exec) => void (exec.parent === undefined && marked.delete(rootOf(exec))))
}

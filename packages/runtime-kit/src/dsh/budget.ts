import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import { messageOf } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { cut, firstPage, foldLines } from '../context/cut.ts'
import { project } from '../context/projection.ts'
import type { Kit } from '../kit.ts'

/** Their last lines say how it went. */
const COMMANDS = /^(?:bash|pwsh|job_output|terminal_\w+|run_code|runtime_kit_ptc)$/
/** So that a folded line fits the smallest page, at four bytes a character. */
const FOLD_SHARE = 8
const READ_LINE_LIMIT = 1900

export const wordsIn = (content: readonly ContentBlock[]): string =>
  content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')

export const withWords = (content: readonly ContentBlock[], text: string): ContentBlock[] => [
  { type: 'text', text },
  ...content.filter(({ type }) => type !== 'text'),
]

export function budgetOf(kit: Kit, tool: string): { maxBytes: number; fields?: string[] } {
  const { maxReturnBytes, toolBudgets, toolFields, fieldsProjection } = kit.config.context
  const given = kit.tools.get(tool)?.returnBudget
  const own = typeof given === 'number' ? { maxBytes: given } : given
  const set = <Value>(record: Record<string, Value>): Value | undefined =>
    Object.hasOwn(record, tool) ? record[tool] : undefined
  return {
    maxBytes: set(toolBudgets) ?? own?.maxBytes ?? maxReturnBytes,
    fields: fieldsProjection ? (set(toolFields) ?? own?.fields) : undefined,
  }
}

/**
 * Keeps each result that enters a context within its budget. Values stay whole. Gives each result's size before.
 * It redacts first, since a cut or a fold through a secret would leave parts that no rule knows.
 */
export function budgetResults(
  ctx: Context,
  kit: Kit,
  redact: (text: string, exec: ToolExecution) => string,
): WeakMap<ToolExecution, number> {
  const wholeBytes = new WeakMap<ToolExecution, number>()

  const folded = (text: string): string =>
    foldLines(text, Math.min(READ_LINE_LIMIT, Math.floor(budgetOf(kit, 'read').maxBytes / FOLD_SHARE)))
  const storedAt = (path: string): string =>
    `Full formatted result stored at: ${path} (long lines folded; read or grep it).`

  /** For where the host's own store, which is asynchronous, cannot be waited for or is missing. */
  function saveNow(text: string): string {
    try {
      const path = join(mkdtempSync(join(tmpdir(), 'dsh-spill-')), 'result.txt')
      writeFileSync(path, folded(text))
      return storedAt(path)
    } catch (error) {
      return `The rest could not be stored: ${messageOf(error)}`
    }
  }

  async function store({ agent, name, callId }: ToolExecution, text: string): Promise<string> {
    const content = folded(text)
    const source = { toolName: name, callId, label: 'result' }
    const saved = await (agent &&
      ctx
        .get('spillStore')
        ?.saveText({ owner: { sessionId: agent.id }, source, suggestedName: `${name}.txt`, content })
        .catch(() => undefined))
    return saved ? storedAt(saved.locator) : saveNow(text)
  }

  async function fit(exec: ToolExecution, result: ToolExecutionResult, text: string): Promise<string> {
    const { maxBytes, fields } = budgetOf(kit, exec.name)
    const shown = fields && !result.isError ? project(text, fields) : text
    if (shown === text && Buffer.byteLength(text) <= maxBytes) return text
    const page =
      exec.name === 'read' && isObject(result.value) && firstPage(text, maxBytes, Number(result.value.totalLines))
    if (page) return page
    const where = await store(exec, text)
    const projected = `${shown}\n[Chosen fields only. ${where}]`
    return shown !== text && Buffer.byteLength(projected) <= maxBytes
      ? projected
      : cut(shown, maxBytes, where, result.isError || COMMANDS.test(exec.name))
  }

  // Not prepended, so that it sees a result before the host's own spill has cut it.
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    if (exec.parent !== undefined || 'value' in decision) return decision
    const content = decision.kind === 'block' ? decision.feedback : (decision.content ?? result.content)
    const text = wordsIn(content)
    wholeBytes.set(exec, Buffer.byteLength(wordsIn(result.content)))
    const fitted = await fit(exec, result, redact(text, exec))
    if (fitted === text) return decision
    return decision.kind === 'block'
      ? { ...decision, feedback: withWords(content, fitted) }
      : { ...decision, content: withWords(content, fitted) }
  })

  // A hook that throws, a replaced value and a tool's own finalizer all get past the hook above.
  wrap(ctx, 'tools.applyFinalContent', 'budget', (inner, [exec]) => {
    const result = inner()
    if (exec.parent !== undefined) return result
    const [text, { maxBytes }] = [wordsIn(result.content), budgetOf(kit, exec.name)]
    if (Buffer.byteLength(text) <= maxBytes) return result
    const safe = redact(text, exec)
    const shown = Buffer.byteLength(safe) <= maxBytes ? safe : cut(safe, maxBytes, saveNow(safe), true)
    return { ...result, content: withWords(result.content, shown) }
  })
  return wholeBytes
}

import { confirm } from '@crystra/host-kit/dsh/questions'
import { rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import { printable } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { findPassages, type Passage, withhold } from '../guard/passages.ts'
import { trackedQuotations } from '../guard/shown-from.ts'
import type { Kit } from '../kit.ts'
import type { Entry } from '../store/audit-row.ts'
import { withWords, wordsIn } from './budget.ts'
import { originOf } from './sandbox-policy.ts'

const HELD = { action: 'guard', decision: 'denied' } as const

/** Holds the passages of a result that seem to instruct the model, until the user lets them through. */
export function holdInjections(ctx: Context, kit: Kit): void {
  /** By root session, then by passage. Pending while the question is open, so that parallel calls share it. */
  const answers = new WeakMap<object, Map<string, Promise<boolean | undefined>>>()
  const screened = new WeakMap<ToolExecution, string>()

  // The answer to a question is the user's own words.
  const isGuarded = ({ parent, name }: ToolExecution): boolean =>
    kit.config.sandbox.injectionGuard && parent === undefined && name !== 'ask_user_question'

  function passagesIn({ name, arguments: args }: ToolExecution, agent: Agent, text: string): Passage[] {
    return findPassages(
      text,
      trackedQuotations(text, { tool: name, args: Object(args), workspace: workspaceOf(agent) }),
    )
  }

  function record(
    { agent, callId, name }: ToolExecution,
    passages: Passage[],
    row: Pick<Entry, 'action' | 'decision'>,
  ): void {
    if (passages.length === 0) return
    kit.audit.record({
      ...originOf(kit, agent?.session),
      ...row,
      call: callId,
      tool: name,
      result: row.decision === 'approved' ? 'ok' : 'denied',
      detail: `Injection guard: ${passages.map(({ text }) => text).join('\n')}`,
    })
  }

  async function refusedOf(exec: ToolExecution, agent: Agent, passages: Passage[]): Promise<Passage[]> {
    const known = answers.get(agent) ?? new Map<string, Promise<boolean | undefined>>()
    answers.set(agent, known)
    const fresh = passages.filter(({ key }) => !known.has(key))
    if (fresh.length > 0 && kit.config.sandbox.approval !== 'never') {
      const question = `The result of ${exec.name} has text that seems to instruct the model. Show it to the model?`
      const asked = confirm(ctx, agent, question, printable(fresh.map(({ text }) => text).join('\n\n')), exec.signal)
      for (const { key } of fresh) known.set(key, asked)
      record(exec, fresh, { action: 'approval', decision: (await asked) ? 'approved' : 'rejected' })
    }
    const given = await Promise.all(passages.map(({ key }) => known.get(key)))
    // A cancelled turn is no answer.
    if (exec.signal.aborted) for (const { key } of fresh) known.delete(key)
    const refused = passages.filter((_, at) => !given[at])
    record(exec, refused, HELD)
    return refused
  }

  // Outside the budget, so that nobody is asked about text that was cut anyway.
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    if (!isGuarded(exec) || !exec.agent || 'value' in decision) return decision
    const content = decision.kind === 'block' ? decision.feedback : (decision.content ?? result.content)
    const text = wordsIn(content)
    const passages = passagesIn(exec, exec.agent, text)
    const shown = passages.length > 0 ? withhold(text, await refusedOf(exec, rootOf(ctx, exec.agent), passages)) : text
    screened.set(exec, shown)
    if (shown === text) return decision
    return decision.kind === 'block'
      ? { ...decision, feedback: withWords(content, shown) }
      : { ...decision, content: withWords(content, shown) }
  })

  // For what gets past the hook above. This one cannot wait for an answer.
  wrap(ctx, 'tools.applyFinalContent', 'injections', (inner, [exec]) => {
    const result = inner()
    if (!isGuarded(exec) || !exec.agent) return result
    const text = wordsIn(result.content)
    const passages = screened.get(exec) === text ? [] : passagesIn(exec, exec.agent, text)
    record(exec, passages, HELD)
    return passages.length > 0 ? { ...result, content: withWords(result.content, withhold(text, passages)) } : result
  })
}

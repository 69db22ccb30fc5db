import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AskUserQuestionAnswerItem, AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions'
import { fence } from '../text.ts'

/** The person's answers. Nothing when there is no question UI, or when they closed it. */
export async function ask(
  ctx: Context,
  agent: Agent,
  questions: AskUserQuestionItem[],
  signal: AbortSignal,
): Promise<AskUserQuestionAnswerItem[] | undefined> {
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ questions, agent, signal })
    .catch(() => undefined)
  return reply?.answers
}

/** Nothing when nobody answered. `detail` is shown as it is. */
export async function confirm(
  ctx: Context,
  agent: Agent,
  question: string,
  detail: string,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const options = [{ label: 'Yes' }, { label: 'No' }]
  const answers = await ask(ctx, agent, [{ id: 'confirm', question, detail: fence(detail), options }], signal)
  return answers && answers[0]?.selected[0] === 'Yes'
}

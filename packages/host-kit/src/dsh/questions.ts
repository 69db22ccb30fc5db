import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AskUserQuestionAnswerItem, AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions'
import { fence } from '../text.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Answered for an agent that runs a job for a terminal, Studio or a worker, whose chat nobody is watching. */
    'crystra/confirm/1'(
      agent: Agent,
      question: string,
      detail: string,
      signal: AbortSignal,
    ): Promise<boolean | undefined> | undefined
  }
}

/** Asks for a yes or no where the agent's job was started. There is no promise for an agent whose person is in chat. */
export const askAtFront = (
  ctx: Context,
  agent: Agent,
  question: string,
  detail: string,
  signal: AbortSignal,
): Promise<boolean | undefined> | undefined => ctx.bail('crystra/confirm/1', agent, question, detail, signal)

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

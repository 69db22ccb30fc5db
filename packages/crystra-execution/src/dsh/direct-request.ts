import { tokensRead } from '@crystra/host-kit/dsh/model-usage'
import { CrystraError } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import { createUserMessage, type FinishReason, type ToolSchema } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { jsonOrText } from '@crystra/crystallizer/evidence/turns/values'
import type { Route } from '@crystra/workflow/language/bundle'
import { ANSWER_TOOL } from './steps/agent-tools.ts'

export interface DirectRequest {
  route: Route
  system?: string
  prompt: string
  /** The tool through which the model hands in its answer. Without it, the answer is text. */
  answerTool?: Omit<ToolSchema, 'name'>
  /** The session that the request is counted for. Nothing of that session is sent, and nothing is added to it. */
  onBehalfOf?: Session
  signal?: AbortSignal
}

export interface DirectAnswer {
  text: string
  /** The arguments of the model's first call to the answer tool. */
  handedIn?: Json
  inputTokens: number
  outputTokens: number
  finish: FinishReason
}

/** One request straight to the provider. It has no session, none of the coding agent's prompt, and no tool that acts. */
export async function requestDirectly(ctx: Context, request: DirectRequest): Promise<DirectAnswer> {
  const { route, system, prompt, answerTool, onBehalfOf, signal } = request
  const llm = ctx.get('llm')
  if (!llm) throw new CrystraError('This profile has no model provider. Use a profile in which DSH can chat.')
  const message = createUserMessage({
    content: [{ type: 'text', text: prompt }],
    source: { kind: 'plugin', plugin: 'crystra' },
  })
  const chunks = llm.stream({
    provider: route.provider,
    model: route.model,
    system,
    messages: [message],
    tools: answerTool && [{ name: ANSWER_TOOL, ...answerTool }],
    signal,
  })
  const answer: DirectAnswer = { text: '', inputTokens: 0, outputTokens: 0, finish: { kind: 'stop' } }
  for await (const chunk of chunks) {
    if (chunk.type === 'usage') {
      answer.inputTokens += tokensRead(chunk.usage)
      answer.outputTokens += chunk.usage.outputTokens
      ctx.emit('crystra/model-usage/1', chunk.usage, onBehalfOf)
    } else if (chunk.type === 'block-end') {
      const { block } = chunk
      if (block.type === 'text') answer.text += block.text
      if (block.type === 'tool-call' && block.name === ANSWER_TOOL) answer.handedIn ??= jsonOrText(block.arguments)
    } else if (chunk.type === 'finish') {
      answer.finish = chunk.reason
    }
  }
  return answer
}

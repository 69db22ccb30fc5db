import { CrystraError } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import { createUserMessage, type ToolSchema } from '@deepseek-ai/dsh-llm'
import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import { jsonOrText } from '@crystra/crystallizer/evidence/turns/values'
import { ANSWER_TOOL } from './steps/agent-tools.ts'

const ANSWER: ToolSchema = {
  name: ANSWER_TOOL,
  description: 'Hands in the workflow.',
  parameters: {
    type: 'object',
    properties: { workflow: { type: 'string', description: 'The whole YAML file.' } },
    required: ['workflow'],
    additionalProperties: false,
  },
}

/** One request straight to the provider. It has no session, none of the coding agent's prompt, and no tool that acts. */
export async function askModel(
  ctx: Context,
  { route, system, prompt }: DraftRequest,
  signal?: AbortSignal,
): Promise<DraftAnswer> {
  await ctx.get('loader')?.await()
  const llm = ctx.get('llm')
  const { provider, model } = route ?? ctx.get('agentDefaultModel')?.currentSelection() ?? {}
  if (!llm || !provider || !model)
    throw new CrystraError('This profile has no model. Bind the role "drafter" in .crystra/roles.yaml.')
  const message = createUserMessage({
    content: [{ type: 'text', text: prompt }],
    source: { kind: 'plugin', plugin: 'crystra' },
  })
  const answer: DraftAnswer = { model, tokens: 0 }
  for await (const chunk of llm.stream({ provider, model, system, messages: [message], tools: [ANSWER], signal })) {
    if (chunk.type === 'usage') {
      const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = chunk.usage
      answer.tokens += inputTokens + cacheReadTokens + cacheWriteTokens + outputTokens
    } else if (chunk.type === 'block-end' && chunk.block.type === 'tool-call') {
      const args = jsonOrText(chunk.block.arguments)
      if (isObject(args) && typeof args.workflow === 'string') answer.workflow = args.workflow
    } else if (chunk.type === 'finish' && 'failure' in chunk.reason) {
      throw new CrystraError(`${provider} answered ${chunk.reason.failure.code}: ${chunk.reason.failure.message}`)
    }
  }
  return answer
}

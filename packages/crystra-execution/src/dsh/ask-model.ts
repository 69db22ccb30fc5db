import { CrystraError } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import { type DirectRequest, requestDirectly } from './direct-request.ts'

const answerTool: DirectRequest['answerTool'] = {
  description: 'Hands in the workflow.',
  parameters: {
    type: 'object',
    properties: { workflow: { type: 'string', description: 'The whole YAML file.' } },
    required: ['workflow'],
    additionalProperties: false,
  },
}

/** Asks the drafter for a workflow, in one request. */
export async function askModel(
  ctx: Context,
  { route, system, prompt }: DraftRequest,
  signal?: AbortSignal,
): Promise<DraftAnswer> {
  await ctx.get('loader')?.await()
  const { provider, model } = route ?? ctx.get('agentDefaultModel')?.currentSelection() ?? {}
  if (!provider || !model)
    throw new CrystraError('This profile has no model. Bind the role "drafter" in .crystra/roles.yaml.')
  const request = { route: { provider, model }, system, prompt, answerTool, signal }
  const { handedIn, inputTokens, outputTokens, finish } = await requestDirectly(ctx, request)
  if ('failure' in finish)
    throw new CrystraError(`${provider} answered ${finish.failure.code}: ${finish.failure.message}`)
  const workflow = isObject(handedIn) ? handedIn.workflow : undefined
  return { model, tokens: inputTokens + outputTokens, ...(typeof workflow === 'string' && { workflow }) }
}

import { setTimeout as sleep } from 'node:timers/promises'
import type {} from '@crystra/host-kit/dsh/nested-call'
import { messageOf } from '@crystra/host-kit/errors'
import { shorten } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { LlmFailure, ResolvedRetryPolicy } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { CallContext } from '@crystra/workflow/engine/ports'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import type { Route } from '@crystra/workflow/language/bundle'
import { type DirectRequest, requestDirectly } from '../direct-request.ts'
import { ANSWER_TRIES, correction, noAnswerFits, type OutputSchema } from './output-schema.ts'

/** How much of a wrong answer is shown to the model again, in characters. */
const QUOTED_ANSWER = 4000

interface ToollessStep {
  route: Route
  prompt: string
  output: OutputSchema | undefined
  session: Session
}

/** Runs an `agent` step that has no tools. It needs no subagent, so only its own prompt and schema are sent. */
export async function askWithoutTools(ctx: Context, step: ToollessStep, context: CallContext): Promise<Outcome> {
  const { route, output, session } = step
  // The runtime kit redacts what enters a session's log. This prompt enters none, so the kit is asked here.
  const prompt = ctx.bail('crystra/redact/1', step.prompt) ?? step.prompt
  const { instruction, answerTool } = output?.forDirectRequest() ?? {}
  const request: DirectRequest = {
    route,
    system: instruction,
    prompt,
    answerTool,
    onBehalfOf: session,
    signal: context.signal,
  }
  let badAnswers = 0
  let failures = 0
  for (;;) {
    try {
      await context.admitModelCall()
    } catch (error) {
      return { kind: 'failed', message: messageOf(error), fatal: true }
    }
    const { text, handedIn, inputTokens, outputTokens, finish } = await requestDirectly(ctx, request)
    context.recordTokens(inputTokens, outputTokens)
    if ('failure' in finish) {
      const { code, message } = finish.failure
      const delay = retryDelay(ctx.get('llm')?.providerRetryPolicy(route.provider), finish.failure, failures++)
      if (delay === undefined) return { kind: 'failed', message: `The model call failed: ${code}: ${message}` }
      await sleep(delay, undefined, { signal: context.signal })
      continue
    }
    if (finish.kind === 'max-tokens') return { kind: 'failed', message: 'The model stopped early (max-tokens).' }
    if (!output) return { kind: 'done', value: { text } }

    const checked = handedIn === undefined ? output.checkText(text) : output.checkArguments(handedIn)
    if ('value' in checked) return { kind: 'done', value: checked.value }
    if (++badAnswers >= ANSWER_TRIES) return { kind: 'failed', message: noAnswerFits(checked.fault) }
    const given = shorten(handedIn === undefined ? text : JSON.stringify(handedIn), QUOTED_ANSWER)
    request.prompt = `${prompt}\n\nYou answered:\n${given}\n\n${correction(checked.fault)}`
  }
}

/** DSH retries only the requests of its own loop, so the provider's policy is followed here. Nothing means no retry. */
function retryDelay(policy: ResolvedRetryPolicy | undefined, failure: LlmFailure, retries: number): number | undefined {
  if (!policy) return undefined
  if (policy.mode === 'normal' && (retries >= policy.maxRetries || !policy.retryableCodes.includes(failure.code)))
    return undefined
  return Math.min(failure.providerRetryAfterMs ?? policy.initialDelayMs * 2 ** retries, policy.maxDelayMs)
}

// The part of the DeepSeek chat API that DSH uses.
import { randomUUID } from 'node:crypto'

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string
  reasoning_content?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

export interface ChatRequest {
  model: string
  messages: ChatMessage[]
  tools?: { function: { name: string; description: string; parameters: Record<string, unknown> } }[]
}

type Completion = ({ text: string } | { toolCalls: { name: string; args: unknown }[] }) & {
  usage?: { input: number; output: number }
}

export type Reply = Completion | { status: number; error: string }

/** DSH marks a title request only by its instructions. */
export function isTitleRequest({ messages, tools }: ChatRequest): boolean {
  const [first] = messages
  return !tools?.length && first?.role === 'system' && /concise title/.test(first.content)
}

/** Why the real API would answer this history with a 400, if it would. */
export function refusalOf({ messages }: ChatRequest): string | undefined {
  const unanswered = new Set<string | undefined>()
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool') {
      if (!unanswered.delete(message.tool_call_id)) return `messages[${index}] is the result of no open tool call`
      continue
    }
    if (unanswered.size > 0) break
    if (message.tool_calls?.length && !message.reasoning_content) {
      return `messages[${index}] calls tools but has no reasoning_content`
    }
    for (const { id } of message.tool_calls ?? []) unanswered.add(id)
  }
  return unanswered.size > 0 ? `No result follows the tool calls ${[...unanswered].join(', ')}` : undefined
}

export function toEventStream(completion: Completion): string {
  const { input, output } = completion.usage ?? { input: 100, output: 10 }
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output }
  const finish = { index: 0, delta: {}, finish_reason: 'text' in completion ? 'stop' : 'tool_calls' }
  const chunks = [
    ...deltasOf(completion).map((delta) => ({ choices: [{ index: 0, delta }] })),
    { choices: [finish], usage },
  ]
  return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join('')
}

function deltasOf(completion: Completion): object[] {
  if ('text' in completion) return [{ role: 'assistant', content: completion.text }]
  const calls = completion.toolCalls.map(({ name, args }, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }))
  return [{ role: 'assistant', reasoning_content: 'This needs a tool.' }, { tool_calls: calls }]
}

import type { Script, TurnReply } from '@crystra/host-kit/dsh/scripted-turns'
import type { JsonObject } from '@crystra/host-kit/json'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { wordsIn } from './budget.ts'

/** A turn of one call, whose reply is what a model would have been shown of it. */
export class CallAndReport implements Script {
  readonly call: { name: string; args: JsonObject }

  constructor(name: string, args: JsonObject) {
    this.call = { name, args }
  }

  reply(result: ToolExecutionResult | undefined): TurnReply {
    if (!result) return { error: `The host did not call ${this.call.name}.` }
    const text = wordsIn(result.content)
    return result.isError ? { error: text.replace(/^Error: /, '') } : { text: text || 'Done.' }
  }
}

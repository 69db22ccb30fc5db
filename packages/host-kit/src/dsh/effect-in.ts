import type { Context } from '@deepseek-ai/cordis'
import { effectOf } from '../effects.ts'
import type { Json } from '../json.ts'
import type { Effect } from './effects.ts'

/** Apart from `declareEffects`, since it brings the shell parser with it. */
export function effectIn(ctx: Context, call: { name: string; arguments: unknown }): Effect {
  const args = call.arguments as Json
  return ctx.bail('crystra/effect/1', call.name, args) ?? effectOf(call.name, args)
}

import type { Context } from '@deepseek-ai/cordis'
import type { Json } from '../json.ts'

/** A `wrapper` only makes other calls, which are judged one by one. */
export type Effect = 'read' | 'write' | 'wrapper'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'crystra/effect/1'(tool: string, args: Json): Effect | undefined
  }
}

/** Tells every Crystra plugin what this one's tools do. */
export function declareEffects(ctx: Context, effectOfOwn: (tool: string, args: Json) => Effect | undefined): void {
  ctx.on('crystra/effect/1', effectOfOwn)
}

// What the coordinator asks of the plugins that build on its workstreams.
import type { Context } from '@deepseek-ai/cordis'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Gives a warning if closing the workstream would stop some work, or if `leaver` leaving it would. */
    'crystra/workstream-needed/1'(workstreamId: string, leaver?: string): string | undefined
  }
}

export const whyNeeded = (ctx: Context, workstreamId: string, leaver?: string): string | undefined =>
  ctx.bail('crystra/workstream-needed/1', workstreamId, leaver)

export function sayWhyNeeded(
  ctx: Context,
  answer: (workstreamId: string, leaver?: string) => string | undefined,
): void {
  ctx.on('crystra/workstream-needed/1', answer)
}

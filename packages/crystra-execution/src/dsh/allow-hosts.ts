import type {} from '@crystra/host-kit/dsh/network'
import { profileOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'

/** Asks the runtime kit to save a rule for each host. */
export async function allowHosts(ctx: Context, hosts: string[]): Promise<void> {
  await ctx.get('loader')?.await()
  for (const host of hosts) {
    const saved = ctx.bail('crystra/allow-host/1', host)
    if (!saved)
      throw new UsageError(
        `Nothing was saved: the profile "${profileOf(ctx)}" has no runtime kit, so nothing limits its network. Add the kit first.`,
      )
    await saved
  }
}

import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'

/** A plugin that was installed alone stands down for the composition's copy: a service mounted twice stops DSH. */
export function standsDown(ctx: Context, member: string): boolean {
  const pinned = [...(ctx.get('loader')?.entries() ?? [])].find(
    ({ options }) => options.name === `dsh-crystra/${member}`,
  )
  return pinned !== undefined && !pinned.disabled && pinned !== ctx.fiber.entry
}

import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import { isObject, type Json, mapValues } from '../json.ts'

/** A plugin that was installed alone yields to the composition's copy: a service mounted twice stops DSH. */
export function yieldsToComposition(ctx: Context, plugin: string): boolean {
  const pinned = [...(ctx.get('loader')?.entries() ?? [])].find(
    ({ options }) => options.name === `dsh-crystra/${plugin.replace(/^crystra-/, '')}`,
  )
  return pinned !== undefined && !pinned.disabled && pinned !== ctx.fiber.entry
}

function merge(under: unknown, over: unknown): unknown {
  if (!isObject(under) || !isObject(over)) return over ?? under
  return { ...under, ...mapValues(over, (value, key) => merge(under[key], value) as Json) }
}

/** A row's config, over that of the copy which yields to it: rules kept there must not lapse. */
export function withInherited(ctx: Context, member: string, row: unknown): unknown {
  const single = [...(ctx.get('loader')?.entries() ?? [])].find(
    ({ options }) => options.name.split('/', 2).join('/') === `@crystra/${member.replace(/^crystra-/, '')}`,
  )
  return single === undefined || single === ctx.fiber.entry ? row : merge(single.options.config, row)
}

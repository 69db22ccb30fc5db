import { mountIfSafe } from '@crystra/host-kit/dsh/entry'
import type { Context } from '@deepseek-ai/cordis'
import type { RuntimeKit } from '../registry/types.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    runtimeKit: RuntimeKit
  }
}

export const name = 'runtime-kit'
/** A service that a host has dropped would stop it from booting, so the plugin injects its own only after the check. */
export const inject: string[] = []

export const apply = (ctx: Context, row?: unknown): Promise<void> =>
  mountIfSafe(ctx, { name, service: 'runtimeKit', hasRules: true, load: () => import('./plugin.ts') }, row)

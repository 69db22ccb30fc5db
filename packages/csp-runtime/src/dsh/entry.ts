import { mountIfSafe } from '@crystra/host-kit/dsh/entry'
import type { Context } from '@deepseek-ai/cordis'
import type { States } from '../store.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    cspStore: States
  }
}

export const name = 'csp-runtime'
/** A service that a host has dropped would stop it from booting, so the plugin injects its own only after the check. */
export const inject: string[] = []

export const apply = (ctx: Context, row?: unknown): Promise<void> =>
  mountIfSafe(ctx, { name, service: 'cspStore', load: () => import('./plugin.ts') }, row)

import { mountIfSafe } from '@crystra/host-kit/dsh/entry'
import type { Context } from '@deepseek-ai/cordis'

export const name = 'crystra-temporal'

export const apply = (ctx: Context, row?: unknown): Promise<void> =>
  mountIfSafe(ctx, { name, load: () => import('./plugin.ts') }, row)

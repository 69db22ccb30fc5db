import type { BrowserContext } from '@crystra/ui-core'
import { half } from './half.tsx'

export const apply = (ctx: BrowserContext): void => half(ctx, '@crystra/runtime-kit')

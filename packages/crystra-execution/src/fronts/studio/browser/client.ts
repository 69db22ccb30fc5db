import { type BrowserContext, SERVICES } from '@crystra/ui-core'
import { half } from './half.tsx'

export const inject = SERVICES
export const apply = (ctx: BrowserContext): void => half(ctx, '@crystra/execution')

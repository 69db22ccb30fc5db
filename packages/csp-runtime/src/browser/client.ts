import type { BrowserContext } from '@crystra/ui-core'
import { half } from './half.ts'

export const apply = (ctx: BrowserContext): void => half(ctx, '@crystra/csp-runtime')

import { defineSmallHalf, showCommands } from '@crystra/ui-core'
import { LINES } from './host-texts.ts'

export const half = defineSmallHalf('crystra-csp-runtime', (ctx) => showCommands(ctx, ['csp'], LINES))

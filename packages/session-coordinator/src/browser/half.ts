import { defineSmallHalf, showCommands } from '@crystra/ui-core'
import { LINES } from './host-texts.ts'

export const half = defineSmallHalf('crystra-session-coordinator', (ctx) => showCommands(ctx, ['workstream'], LINES))

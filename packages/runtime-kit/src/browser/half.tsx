import { defineHalf, fillSlot, showCommands } from '@crystra/ui-core'
import { VIEWED_COMMANDS } from '../commands/names.ts'
import { channel } from './channel.ts'
import { SettingsPage } from './settings-page.tsx'
import { translate } from './texts.ts'

export const half = defineHalf(channel, (ctx) => {
  fillSlot(
    ctx,
    { name: 'settings.section', id: 'crystra-runtime-kit', order: 40, label: () => translate('Runtime kit') },
    SettingsPage,
  )
  showCommands(ctx, VIEWED_COMMANDS)
})

import { addHostTexts, addResultTexts, defineHalf, fillSlot, showCommands } from '@crystra/ui-core'
import { VIEWED_COMMANDS } from '../commands/names.ts'
import { channel } from './channel.ts'
import { COMMANDS, HEADINGS } from './host-texts-of-commands.ts'
import { HOST_TEXTS } from './host-texts.ts'
import { SettingsPage } from './settings-page.tsx'
import { translate } from './texts.ts'

export const half = defineHalf(channel, (ctx) => {
  addHostTexts(HOST_TEXTS)
  fillSlot(
    ctx,
    { name: 'settings.section', id: 'crystra-runtime-kit', order: 40, label: () => translate('Runtime kit') },
    SettingsPage,
  )
  addResultTexts(VIEWED_COMMANDS, {
    lines: { ...HOST_TEXTS, ...COMMANDS },
    headings: HEADINGS,
    ownColumns: ['state', 'runs'],
    verbatim: /\s--json\b/,
  })
  showCommands(ctx, VIEWED_COMMANDS)
})

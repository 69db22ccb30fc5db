import {
  addHostTexts,
  addResultTexts,
  defineHalf,
  fillSlot,
  IconBranchOutline16,
  Page,
  Pane,
  showCommands,
  SidebarButton,
  translateReplies,
  useObserved,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { RunCard } from './card.tsx'
import { channel } from './channel.ts'
import { ChatContext, chatOf } from './chat.ts'
import { exploration } from './explored.tsx'
import { HOST_TEXTS } from './host-texts/index.ts'
import { useInboxCount } from './inbox.tsx'
import { OfferDock } from './offers.tsx'
import { isOutcome, RESULT_TEXTS } from './result-texts.ts'
import { Studio } from './studio.tsx'
import { useText } from './texts.ts'
import { followHistory, openInTab, openPage, pageRoute, tabRoutes } from './visits.ts'

function StudioButton({ wide }: { wide: boolean }): ReactNode {
  const t = useText()
  const count = useInboxCount()
  return (
    <SidebarButton
      label="Studio"
      icon={<IconBranchOutline16 />}
      wide={wide}
      count={count}
      countLabel={t('{count} waiting', { count })}
      onClick={() => openPage({ view: count > 0 ? 'inbox' : 'workflows' })}
    />
  )
}

export const half = defineHalf(channel, (ctx) => {
  addHostTexts(HOST_TEXTS)
  const chat = chatOf(ctx)
  exploration.attach(ctx)
  function cwdOf(session?: string): string | undefined {
    const { byId, current = '' } = ctx.sessions.list.getSnapshot()
    return byId[session ?? current]?.cwd
  }
  function FullPage(): ReactNode {
    const route = useObserved(pageRoute)
    return (
      route && (
        <Page title="Crystra Studio" onClose={() => openPage(undefined)}>
          <ChatContext.Provider value={chat}>
            <Studio route={route} onRoute={openPage} cwd={cwdOf()} />
          </ChatContext.Provider>
        </Page>
      )
    )
  }
  function SessionTab({ sessionId }: { sessionId: string }): ReactNode {
    const route = useObserved(tabRoutes)?.[sessionId] ?? { view: 'workflows' }
    return (
      <Pane isTab>
        <ChatContext.Provider value={chat}>
          <Studio route={route} onRoute={(next) => openInTab(sessionId, next)} cwd={cwdOf(sessionId)} />
        </ChatContext.Provider>
      </Pane>
    )
  }
  ctx.effect(followHistory)
  fillSlot(ctx, { name: 'sidebar.footer.action', id: 'crystra-studio', order: 20 }, StudioButton)
  fillSlot(ctx, { name: 'shell.overlay', id: 'crystra-studio' }, FullPage)
  fillSlot(ctx, { name: 'conversation.view', id: 'crystra-studio', order: 20, label: () => 'Studio' }, SessionTab)
  fillSlot(ctx, { name: 'tool.call.toolview', key: 'crystra_run' }, RunCard)
  fillSlot(ctx, { name: 'conversation.input.dock', id: 'crystra-offers', order: 10 }, OfferDock)
  showCommands(ctx, ['crystra'])
  addResultTexts(['crystra'], RESULT_TEXTS)
  translateReplies(ctx, RESULT_TEXTS, isOutcome)
})

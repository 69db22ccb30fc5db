import {
  Button,
  defineHalf,
  fillSlot,
  IconChecklistOutline14,
  Observable,
  showCommands,
  SidebarButton,
  useObserved,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { channel } from './channel.ts'
import { LINES } from './host-texts.ts'
import { STATUSES } from './labels.tsx'
import { Overlay, type Place } from './overlay.tsx'
import { useText } from './texts.ts'

const place = new Observable<Place | undefined>(undefined)

function GlobalAction({ wide }: { wide: boolean }): ReactNode {
  return (
    <SidebarButton
      label={useText()('Charters')}
      icon={<IconChecklistOutline14 size={16} />}
      wide={wide}
      onClick={() => place.set({})}
    />
  )
}

function SessionAction({ sessionId: session }: { sessionId: string }): ReactNode {
  const t = useText()
  const own = useQuery(channel, 'charters', { session }).value ?? []
  const inForce = own.filter(({ state }) => state === 'active' || state === 'paused')
  const [first, rival] = inForce.length > 0 ? inForce : own
  const only = rival ? undefined : first
  return (
    <span className="cx">
      <Button size="sm" icon={<IconChecklistOutline14 />} onClick={() => place.set({ session, id: only?.charterId })}>
        <span className="cx-when-wide">
          {only ? `${t('Charter')} · ${t(STATUSES[only.stall ? 'stalled' : only.state][0])}` : t('Charter')}
        </span>
      </Button>
    </span>
  )
}

function OpenOverlay(): ReactNode {
  const current = useObserved(place)
  return current && <Overlay {...current} go={(next) => place.set(next)} />
}

export const half = defineHalf(channel, (ctx) => {
  const id = 'crystra-work-charter'
  fillSlot(ctx, { name: 'sidebar.footer.action', id, order: 30 }, GlobalAction)
  fillSlot(ctx, { name: 'conversation.session.header.actions', id, order: 30 }, SessionAction)
  fillSlot(ctx, { name: 'shell.overlay', id }, OpenOverlay)
  showCommands(ctx, ['charter'], LINES)
})

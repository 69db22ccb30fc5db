import { Button, IconChevronLeftOutline14, Loaded, Mono, Notice, Offline, Page, useQuery } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { channel } from './channel.ts'
import { CharterView } from './charter.tsx'
import { CharterList } from './list.tsx'
import { useText } from './texts.ts'

export interface Place {
  /** Narrows the list to this session's charters. */
  session?: string
  id?: string
}

function NoCoordinator(): ReactNode {
  const t = useText()
  return (
    useQuery(channel, 'coordinator', {}).value === false && (
      <Notice tone="warning">
        {t('Drafting a charter and delivery states need session-coordinator. Add it, and start DSH again:')}
        <br />
        <Mono>dsh plugin --profile web add ./crystra-session-coordinator-*.tgz</Mono>
      </Notice>
    )
  )
}

/** The table that had the focus is gone. */
const takeFocus = (element: HTMLElement | null): void => element?.focus()

function One({ id, onBack }: { id: string; onBack(): void }): ReactNode {
  const t = useText()
  return (
    <>
      <div ref={takeFocus} className="cx-row" tabIndex={-1} style={{ outline: 'none' }}>
        <Button size="sm" icon={<IconChevronLeftOutline14 />} onClick={onBack}>
          {t('Back to the list')}
        </Button>
      </div>
      <Loaded query={useQuery(channel, 'charter', { id })}>{(charter) => <CharterView charter={charter} />}</Loaded>
    </>
  )
}

export function Overlay({ session, id, go }: Place & { go(place: Place | undefined): void }): ReactNode {
  const t = useText()
  return (
    <Page isSheet title={t('Work charters')} onClose={() => go(undefined)}>
      <Offline channel={channel} />
      <NoCoordinator />
      {id ? (
        <One id={id} onBack={() => go({ session })} />
      ) : (
        <CharterList session={session} onOpen={(next) => go({ session, id: next })} />
      )}
    </Page>
  )
}

import {
  Code,
  type Column,
  Facts,
  formatTime,
  Loaded,
  Mono,
  Muted,
  SessionName,
  Split,
  Table,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { HistoryEntry } from '../charter.ts'
import { type Answer, channel } from './channel.ts'
import { useText } from './texts.ts'

function Entry({ entry: { revision, actor, action } }: { entry: HistoryEntry }): ReactNode {
  const t = useText()
  return (
    <>
      <Facts
        items={[
          [t('Revision'), revision],
          [t('Session'), <SessionName key="session" id={actor.sessionId} />],
        ]}
      />
      <Code label={t('Action')} text={action} />
    </>
  )
}

export function History({ charterId: id }: Answer<'charter'>): ReactNode {
  const t = useText()
  const [chosen, setChosen] = useState<HistoryEntry>()
  const columns: Column<HistoryEntry>[] = [
    { title: t('Revision'), width: '84px', cell: ({ revision }) => revision },
    { title: t('Action'), cell: ({ action }) => <Mono>{action.action}</Mono> },
    { title: t('By'), width: '80px', cell: ({ actor }) => t(actor.isPerson ? 'User' : 'Model') },
    { title: t('Time'), width: '180px', cell: ({ at }) => <Muted>{formatTime(at)}</Muted> },
  ]
  return (
    <Loaded query={useQuery(channel, 'history', { id })}>
      {(entries) => {
        const shown = chosen ?? entries[0]
        return (
          <Split label={t('Transition')} side={shown && <Entry entry={shown} />}>
            <Table
              label={t('History')}
              columns={columns}
              items={entries}
              onOpen={(entry) => setChosen(entry)}
              isCurrent={({ revision }) => revision === shown?.revision}
            />
          </Split>
        )
      }}
    </Loaded>
  )
}

import { type Column, Empty, Loaded, Mono, Muted, Row, Search, Select, Table, useQuery } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { type Answer, channel } from './channel.ts'
import { StateBadge } from './labels.tsx'
import { useText } from './texts.ts'

export function CharterList({ session, onOpen }: { session: string | undefined; onOpen(id: string): void }): ReactNode {
  const t = useText()
  const [search, setSearch] = useState('')
  const [scope, setScope] = useState<'session' | 'all'>(session ? 'session' : 'all')
  const query = useQuery(channel, 'charters', { session: scope === 'session' ? session : undefined })
  const columns: Column<Answer<'charters'>[number]>[] = [
    { title: t('Outcome'), width: 'minmax(160px, 3fr)', cell: ({ outcome }) => <strong>{outcome}</strong> },
    { title: t('State'), width: '200px', cell: (charter) => <StateBadge {...charter} /> },
    { title: t('Level'), width: '64px', cell: ({ level }) => level },
    {
      title: t('Workspace'),
      cell: ({ workspace }) => (
        <span className="cx-muted" title={workspace}>
          {workspace.split(/[\\/]/).at(-1)}
        </span>
      ),
    },
    { title: t('Id'), width: '150px', cell: ({ charterId }) => <Mono>{charterId}</Mono> },
  ]
  function body(all: Answer<'charters'>): ReactNode {
    const wanted = search.trim().toLowerCase()
    const items = all.filter(({ outcome, workspace, charterId }) =>
      `${outcome} ${workspace} ${charterId}`.toLowerCase().includes(wanted),
    )
    if (items.length > 0)
      return (
        <Table label={t('Charters')} columns={columns} items={items} onOpen={({ charterId }) => onOpen(charterId)} />
      )
    if (all.length > 0) return <Empty title={t('Nothing matches')}>{t('Change the search.')}</Empty>
    return (
      <Empty title={t(scope === 'session' ? 'This session has no charter' : 'No charters yet')}>
        <Muted>
          {t('A charter is a work contract that you approve and DSH enforces. Ask the agent for one, or type:')}
        </Muted>
        <Mono>/charter draft L1 {t('Fix the login bug')} --scope src/</Mono>
      </Empty>
    )
  }
  return (
    <>
      <Row>
        <Search label={t('Outcome, workspace or id')} value={search} onChange={setSearch} />
        {session && (
          <Select
            label={t('Sessions')}
            value={scope}
            onChange={setScope}
            options={[
              ['session', t('This session')],
              ['all', t('Every session')],
            ]}
          />
        )}
      </Row>
      <Loaded query={query}>{body}</Loaded>
    </>
  )
}

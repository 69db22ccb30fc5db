import {
  type Column,
  Empty,
  formatTime,
  Loaded,
  Mono,
  Muted,
  Row,
  Search,
  Select,
  Spacer,
  Table,
  useKept,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { shownStatusOfRun } from '../../../runs/reports/shown-status.ts'
import { type Answer, channel } from './channel.ts'
import type { Go } from './route.ts'
import { StatusBadge, STATUSES } from './status.tsx'
import { useText } from './texts.ts'
import { WhyText } from './why.tsx'

const FIRST_ROWS = 500
const RUN_STATUSES = [
  'running',
  'waiting',
  'in-doubt',
  'interrupted',
  'succeeded',
  'failed',
  'handed-back',
  'cancelled',
] as const
const ORIGINS = { message: 'A chat message', model: 'The model', command: 'A command' } as const

export function Runs({ workspace: own, go }: { workspace: string | undefined; go: Go }): ReactNode {
  const t = useText()
  const [search, setSearch] = useKept('runs search', '')
  const [status, setStatus] = useKept('runs status', '')
  const [scope, setScope] = useKept<'here' | 'all'>('runs scope', 'here')
  const [limit, setLimit] = useState(FIRST_ROWS)
  const workspace = scope === 'here' ? own : undefined
  const query = useQuery(channel, 'runs', { workspace, search, status, limit }, 'runs')
  const columns: Column<Answer<'runs'>['rows'][number]>[] = [
    { title: t('Workflow'), width: 'minmax(120px, 2fr)', cell: ({ workflow }) => <strong>{workflow}</strong> },
    { title: t('Status'), width: '140px', cell: (run) => <StatusBadge status={shownStatusOfRun(run)} /> },
    {
      title: t('Why'),
      width: 'minmax(120px, 4fr)',
      cell: ({ why }) => <Muted>{why && <WhyText why={why} />}</Muted>,
    },
    { title: t('Started'), width: '190px', cell: ({ startedAt }) => formatTime(startedAt) },
    {
      title: t('Begun by'),
      cell: ({ origin, profile }) => (
        <Muted>
          {t(ORIGINS[origin])} · {profile}
        </Muted>
      ),
    },
    ...(workspace
      ? []
      : [{ title: t('Workspace'), cell: (run: { workspace: string }) => <Muted>{run.workspace}</Muted> }]),
    { title: t('Id'), width: '140px', cell: ({ id }) => <Mono>{id}</Mono> },
  ]
  return (
    <>
      <Row>
        <Search label={t('Workflow, run or session')} value={search} onChange={setSearch} />
        <Select
          label={t('Status')}
          value={status}
          onChange={setStatus}
          options={[
            ['', t('Any status')],
            ...RUN_STATUSES.map((each): [string, string] => [each, t(STATUSES[each][0])]),
          ]}
        />
        {own && (
          <Select
            label={t('Scope')}
            value={scope}
            onChange={setScope}
            options={[
              ['here', t('This workspace')],
              ['all', t('Every workspace')],
            ]}
          />
        )}
        <Spacer />
        {query.value && <Muted>{t('Runs: {count}', { count: query.value.total })}</Muted>}
      </Row>
      <Loaded query={query}>
        {({ rows, total, hasAny, pruned }) =>
          total > 0 ? (
            <Table
              label={t('Runs')}
              columns={columns}
              items={rows}
              onOpen={({ id }) => go({ view: 'runs', id })}
              onEnd={() => rows.length < total && setLimit(rows.length * 4)}
            />
          ) : hasAny ? (
            <Empty title={t('Nothing matches')}>{t('Change the search or the filters.')}</Empty>
          ) : (
            <Empty title={pruned > 0 ? t('Every run has been pruned: {count}', { count: pruned }) : t('No runs yet')}>
              {t('Open a workflow and run it. Runs from chat and from the terminal appear here too.')}
            </Empty>
          )
        }
      </Loaded>
    </>
  )
}

import { showTime } from '@crystra/host-kit/clock'
import {
  type Column,
  Empty,
  formatTime,
  Loaded,
  Mono,
  Row,
  Search,
  Select,
  Spacer,
  Table,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { ACTIONS, AuditRow, Result, RESULTS } from './audit-row.tsx'
import { type Answer, channel, useToTheEnd } from './channel.ts'
import { Export } from './export.tsx'
import { usePeriod } from './period.tsx'
import { type Text, useText } from './texts.ts'

/** Month, day and time, since the settings panel is narrow. */
const briefTime = (at: number): string => showTime(at).slice('YYYY-'.length)

function useChoice<Key extends string>(
  label: Text,
  any: Text,
  titles: Record<Key, Text>,
): [Key | undefined, ReactNode] {
  const t = useText()
  const [value, setValue] = useState<Key | ''>('')
  const options = (Object.entries(titles) as [Key, Text][]).map(([key, title]): [Key, string] => [key, t(title)])
  return [
    value || undefined,
    <Select key={label} label={t(label)} value={value} onChange={setValue} options={[['', t(any)], ...options]} />,
  ]
}

function Rows({ rows, unread, hasAny, onOpen }: Answer<'audit'> & { onOpen(id: number): void }): ReactNode {
  const t = useText()
  const columns: Column<(typeof rows)[number]>[] = [
    {
      title: t('Time'),
      width: '126px',
      cell: ({ at }) => (
        <span className="cx-muted" title={formatTime(at)}>
          {briefTime(at)}
        </span>
      ),
    },
    {
      title: t('Tool'),
      width: '100px',
      cell: ({ tool, action }) => <strong title={tool}>{tool || t(ACTIONS[action])}</strong>,
    },
    { title: t('Result'), width: '84px', cell: ({ result }) => <Result of={result} /> },
    { title: t('Detail'), cell: ({ detail }) => <Mono>{detail}</Mono> },
  ]
  if (rows.length > 0)
    return <Table label={t('Audit')} columns={columns} items={rows} onOpen={({ id }) => onOpen(id)} />
  if (unread > 0) return <Empty title={t('Searching…')} />
  return hasAny ? (
    <Empty title={t('Nothing matches')}>{t('Change the search or the filters.')}</Empty>
  ) : (
    <Empty title={t('No rows yet')}>
      {t('Give the agent a task. Each tool call, approval and model request appears here.')}
    </Empty>
  )
}

export function Audit({ isExportable }: { isExportable: boolean }): ReactNode {
  const t = useText()
  const [opened, setOpened] = useState<number>()
  const [text, setText] = useState('')
  const [action, actions] = useChoice('Action', 'Any action', ACTIONS)
  const [result, results] = useChoice('Result', 'Any result', RESULTS)
  const [since, period] = usePeriod('all')
  const filter = { text: text.trim() || undefined, action, result, since }
  const query = useQuery(channel, 'audit', filter, 'rows')
  useToTheEnd(query)
  const { rows = [], unread = 0, hasMore } = query.value ?? {}
  return (
    <>
      {opened !== undefined && <AuditRow id={opened} onBack={() => setOpened(undefined)} />}
      {/* Hidden and not removed, so that the table keeps its place. */}
      <div className="cx-stack cx-fill" style={opened === undefined ? undefined : { display: 'none' }}>
        <Row>
          <Search label={t('Tool, result, session or detail')} value={text} onChange={setText} />
          <Spacer />
          <span className="cx-muted" role="status">
            {unread > 0
              ? t('Rows left to read: {unread}', { unread })
              : rows.length > 0 &&
                t(hasMore ? 'The newest {count} matches' : 'Matches: {count}', { count: rows.length })}
          </span>
        </Row>
        <Row>{[actions, results, period]}</Row>
        <Loaded query={query}>{(answer) => <Rows {...answer} onOpen={setOpened} />}</Loaded>
        {rows.length > 0 && <Export key={JSON.stringify(filter)} filter={filter} isExportable={isExportable} />}
      </div>
    </>
  )
}

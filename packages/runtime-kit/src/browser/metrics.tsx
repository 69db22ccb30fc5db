import { type Column, Empty, Facts, formatDuration, formatNumber, Loaded, Row, Table, useQuery } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { type Answer, channel, useToTheEnd } from './channel.ts'
import { usePeriod } from './period.tsx'
import { useText } from './texts.ts'

type Totals = NonNullable<Answer<'metrics'>['totals']>
type Tool = Totals['tools'][number]

const SIZES = [
  ['GB', 1e9],
  ['MB', 1e6],
  ['KB', 1e3],
] as const

function formatBytes(bytes: number): string {
  const [unit, size] = SIZES.find(([, each]) => bytes >= each) ?? ['B', 1]
  return `${formatNumber(bytes / size)} ${unit}`
}

const figure = (title: string, width: string, cell: (tool: Tool) => string): Column<Tool> => ({
  title,
  width,
  isNumber: true,
  cell,
})

function Figures(totals: Totals): ReactNode {
  const { tools, toolCalls, modelRequests, modelTokens, approved, rejected } = totals
  const t = useText()
  return (
    <>
      <Facts
        large
        items={[
          [t('Tool calls'), formatNumber(toolCalls)],
          [t('Model requests'), formatNumber(modelRequests)],
          [t('Model tokens'), formatNumber(modelTokens)],
          [t('Approved'), formatNumber(approved)],
          [t('Rejected'), formatNumber(rejected)],
          [t('Connections allowed'), formatNumber(totals.connectionsAllowed)],
          [t('Connections denied'), formatNumber(totals.connectionsDenied)],
          [t('Undos'), formatNumber(totals.undos)],
        ]}
      />
      {tools.length === 0 ? (
        <Empty title={t('No tool calls in this period')}>
          {t('Choose a longer period, or give the agent a task.')}
        </Empty>
      ) : (
        <Table
          label={t('Tool calls')}
          items={tools}
          columns={[
            { title: t('Tool'), width: 'minmax(90px, 1fr)', cell: ({ tool }) => <strong title={tool}>{tool}</strong> },
            figure(t('Calls'), '84px', ({ calls }) => formatNumber(calls)),
            figure(t('Errors'), '66px', ({ errors }) => formatNumber(errors)),
            figure(t('Denied'), '68px', ({ denied }) => formatNumber(denied)),
            figure(t('Mean'), '76px', ({ meanMs }) => formatDuration(meanMs)),
            figure(t('Output'), '82px', ({ bytes }) => formatBytes(bytes)),
            figure(t('In context'), '86px', ({ shownBytes }) => formatBytes(shownBytes)),
          ]}
        />
      )}
    </>
  )
}

export function Metrics(): ReactNode {
  const t = useText()
  const [since, period] = usePeriod('7')
  const query = useQuery(channel, 'metrics', { since })
  useToTheEnd(query)
  return (
    <>
      <Row>{period}</Row>
      <Loaded query={query}>
        {({ totals, unread }) =>
          totals ? (
            <Figures {...totals} />
          ) : (
            <Empty title={t('Counting…')}>{t('Rows left to read: {unread}', { unread })}</Empty>
          )
        }
      </Loaded>
    </>
  )
}

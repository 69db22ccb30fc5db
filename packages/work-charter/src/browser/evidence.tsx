import {
  Card,
  Empty,
  Facts,
  formatTime,
  Loaded,
  Mono,
  Muted,
  Notice,
  Row,
  SessionName,
  Spacer,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Evidence as Item } from '../charter.ts'
import { type Answer, channel } from './channel.ts'
import { Status } from './labels.tsx'
import { useText } from './texts.ts'

function Piece({ item, drift, stale }: Answer<'staleness'> & { item: Item }): ReactNode {
  const t = useText()
  const { id, description, required, kind, status, command, files, result } = item
  const changed = new Map(drift).get(id)
  const isStale = status === 'passed' && stale.includes(id)
  const facts: [string, ReactNode][] = [
    [t('Description'), description !== id && description],
    [t('Command'), command && <Mono key="command">{command}</Mono>],
    [t('Files'), files.length > 0 && <Mono key="files">{files.join(', ')}</Mono>],
    [t('Recorded'), result && formatTime(result.at)],
    [t('Session'), result && <SessionName key="by" id={result.by} />],
    [
      t('Call'),
      result?.call && (
        <Mono key="call">
          {result.call.tool} {result.call.callId}
        </Mono>
      ),
    ],
    [t('Note'), result?.note],
  ]
  return (
    <Card label={id}>
      <Row>
        <strong>{id}</strong>
        <Status of={isStale ? 'stale' : status} />
        <Spacer />
        <Muted>
          {t(required ? 'Required' : 'Optional')} · {t(kind === 'one-shot' ? 'One-shot' : 'Repeatable')}
        </Muted>
      </Row>
      {changed && <Notice tone="warning">{t('Changed since: {paths}', { paths: changed.join(', ') })}</Notice>}
      {isStale && item.lastFailure && <Notice tone="warning">{t('Its command has failed since.')}</Notice>}
      <Facts items={facts.filter(([, value]) => value)} />
    </Card>
  )
}

export function Evidence({ charterId: id, evidence }: Answer<'charter'>): ReactNode {
  const t = useText()
  const query = useQuery(channel, 'staleness', { id })
  if (evidence.length === 0)
    return (
      <Empty title={t('No evidence is declared')}>
        {t('Declare a check with --check COMMAND in a draft, or ask the agent to revise the contract.')}
      </Empty>
    )
  return (
    <Loaded query={query}>
      {(staleness) => evidence.map((item) => <Piece key={item.id} item={item} {...staleness} />)}
    </Loaded>
  )
}

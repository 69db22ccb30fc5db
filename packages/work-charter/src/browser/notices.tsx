import { Card, Empty, Facts, Muted, Prose, Row, Spacer } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Sent } from '../overlay/deliveries.ts'
import type { Answer } from './channel.ts'
import { Status } from './labels.tsx'
import { useText } from './texts.ts'

const ROUTES = {
  'executor-to-planner': 'Executor to planner',
  'planner-to-orchestrator': 'Planner to orchestrator',
} as const

const delivered = (sent: Sent | undefined): ReactNode =>
  sent && (
    <>
      <Status of={sent.state} /> {sent.reason && <Muted>{sent.reason}</Muted>}
    </>
  )

export function Notices({ notices }: Answer<'charter'>): ReactNode {
  const t = useText()
  if (notices.length === 0)
    return (
      <Empty title={t('No notices')}>
        {t('From L3 up, the executor reports each checkpoint to the planner, and it appears here.')}
      </Empty>
    )
  return notices
    .toReversed()
    .map(({ id, route, checkpoint, summary, disposition, isSuperseded, delivery, answerDelivery }) => {
      const facts: [string, ReactNode][] = [[t('Delivery'), delivered(delivery)]]
      if (disposition?.comment) facts.push([t('Answer'), disposition.comment])
      if (disposition?.decision) facts.push([t('Decision'), disposition.decision])
      if (disposition) facts.push([t('Delivery of the answer'), delivered(answerDelivery)])
      return (
        <Card key={id} label={id}>
          <Row>
            <strong>
              {id} · {checkpoint}
            </strong>
            <Status of={disposition?.verdict ?? 'unanswered'} />
            {isSuperseded && <Muted>{t('No longer counts')}</Muted>}
            <Spacer />
            <Muted>{t(ROUTES[route])}</Muted>
          </Row>
          <Prose>{summary}</Prose>
          <Facts items={facts} />
        </Card>
      )
    })
}

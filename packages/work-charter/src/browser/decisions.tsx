import { Card, Empty, Facts, Mono, Muted, Prose, Row, Spacer } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { PARTIES, Status } from './labels.tsx'
import { useText } from './texts.ts'

export function Decisions({ charterId, state, decisions }: Answer<'charter'>): ReactNode {
  const t = useText()
  if (decisions.length === 0)
    return (
      <Empty title={t('No decisions')}>
        {t('When a role raises a question that someone must settle, it appears here.')}
      </Empty>
    )
  return decisions.toReversed().map(({ id, question, owner, resolution }) => (
    <Card key={id} label={id}>
      <Row>
        <strong>{id}</strong>
        <Status of={resolution === undefined ? 'open' : 'resolved'} />
        <Spacer />
        <Muted>{t('Owner: {owner}', { owner: t(PARTIES[owner]) })}</Muted>
      </Row>
      <Prose>{question}</Prose>
      {resolution !== undefined ? (
        <Facts items={[[t('Resolution'), resolution]]} />
      ) : (
        owner === 'user' &&
        state !== 'closed' && (
          <Facts
            items={[
              [
                t('To answer'),
                <Mono key="command">
                  /charter resolve {id} TEXT --id {charterId}
                </Mono>,
              ],
            ]}
          />
        )
      )}
    </Card>
  ))
}

import { Badge, Button, Card, Code, formatDuration, Mono, Muted, Row, Spacer, useQuery } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { shownStatusOfRun, shownStatusOfStep } from '../../../runs/reports/shown-status.ts'
import { channel } from './channel.ts'
import { openPage } from './route.ts'
import { StatusBadge, STATUSES } from './status.tsx'
import { useText } from './texts.ts'
import { WhyNotice } from './why.tsx'

/** A `crystra_run` call as DSH gives it, while it runs or once it has a result. */
interface Block {
  argsRaw?: string
  call?: { argsRaw: string } | null
  content?: { text?: string }[]
}

export function RunCard({ callId, block }: { callId: string; block: Block }): ReactNode {
  const t = useText()
  const result = block.content?.map(({ text = '' }) => text).join('')
  const named = /^(?:Error: )?\{"id":"(run_\w+)"/.exec(result ?? '')?.[1]
  const name = /"workflow": ?"([^"]+)"/.exec(block.argsRaw ?? block.call?.argsRaw ?? '')?.[1]
  const run = useQuery(channel, 'card', { call: callId, run: named, workflow: name }, callId).value
  // A failed run that a person asked for ends its turn with the same words. For the model, the call itself is an error.
  const endsTurnWithWhy = run?.status !== 'handed-back' && !result?.startsWith('Error: ')
  return (
    <Card label={name ?? t('Workflows')}>
      <Row>
        <strong>{name ?? t('Workflows')}</strong>
        {run && <StatusBadge status={shownStatusOfRun(run)} />}
        {run && <Muted>{t('Model calls: {count}', { count: run.modelCalls })}</Muted>}
        {named && run === null && <Muted>{t('This run is no longer in the store.')}</Muted>}
        <Spacer />
        {run && (
          <Button size="sm" variant="outline" onClick={() => openPage({ view: 'runs', id: run.id })}>
            {t('Open the run')}
          </Button>
        )}
      </Row>
      {run && !endsTurnWithWhy && <WhyNotice run={run} />}
      {run?.heldUpBy && <Muted>{run.heldUpBy}</Muted>}
      {run?.cutShort.map((step) => (
        <Muted key={step}>{t('Step "{step}" was cut short, and may have taken effect.', { step })}</Muted>
      ))}
      {run ? (
        <Row>
          {run.hasMore && <Muted>…</Muted>}
          {run.latest
            .map((step) => ({ ...step, status: shownStatusOfStep(step) }))
            .map(({ id, name, status, ms }) => (
              <Badge key={id} tone={STATUSES[status][1]}>
                {name ?? <Mono>{id}</Mono>}{' '}
                <small>
                  {status === 'succeeded' ? ms !== undefined && formatDuration(ms) : t(STATUSES[status][0])}
                </small>
              </Badge>
            ))}
          {run.left > 0 && <small>{t('Not begun: {count}', { count: run.left })}</small>}
        </Row>
      ) : (
        result && (run === null || !named) && <Code label={t('Output')} text={result} />
      )}
    </Card>
  )
}

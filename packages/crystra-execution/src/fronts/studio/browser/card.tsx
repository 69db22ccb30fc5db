import {
  Badge,
  Button,
  Card,
  Code,
  formatDuration,
  HostText,
  Markdown,
  Mono,
  Muted,
  Row,
  Spacer,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { shownStatusOfRun, shownStatusOfStep } from '../../../runs/reports/shown-status.ts'
import { headOfOutcome, subjectOfCall } from '../../chat/run-call.ts'
import { channel } from './channel.ts'
import { LockWait } from './lock-wait.tsx'
import { Question } from './question.tsx'
import { StatusBadge, STATUSES } from './status.tsx'
import { useText } from './texts.ts'
import { openPage } from './visits.ts'
import { WhyNotice } from './why.tsx'

/** A `crystra_run` call as DSH gives it, while it runs or once it has a result. */
interface Block {
  argsRaw?: string
  call?: { argsRaw: string } | null
  content?: { text?: string }[]
}

export function RunCard({ callId, sessionId, block }: { callId: string; sessionId: string; block: Block }): ReactNode {
  const t = useText()
  const result = block.content?.map(({ text = '' }) => text).join('')
  const { workflow: name, run: resumed } = subjectOfCall(block.argsRaw ?? block.call?.argsRaw ?? '')
  const named = headOfOutcome(result ?? '')?.run ?? resumed
  const run = useQuery(channel, 'card', { call: callId, session: sessionId, run: named, workflow: name }, callId).value
  // What the run has come to since its call ended is nowhere else in the chat.
  const hasMovedOn = Boolean(result) && headOfOutcome(result ?? '')?.status !== run?.status
  // A failed run that a person asked for ends its turn with the same words.
  const endsTurnWithWhy = run?.status !== 'handed-back' && !result?.startsWith('Error: ') && !hasMovedOn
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
      {run?.lockWait && <LockWait run={run.id} wait={run.lockWait} onOpen={(id) => openPage({ view: 'runs', id })} />}
      {run?.heldUpBy && !run.lockWait && (
        <Muted>
          <HostText>{run.heldUpBy}</HostText>
        </Muted>
      )}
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
      {hasMovedOn && run?.reply && <Markdown label={t('Reply')} text={run.reply} keepsLines />}
      {hasMovedOn && run?.outputs && <Code label={t('Outputs')} text={run.outputs} />}
      {/* While the call lasts, DSH itself asks. */}
      {result && run?.questions.map((question) => <Question key={question.slot} question={question} />)}
    </Card>
  )
}

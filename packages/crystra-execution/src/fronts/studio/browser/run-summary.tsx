import {
  Button,
  Code,
  Facts,
  formatNumber,
  formatTime,
  Mono,
  Muted,
  Notice,
  Row,
  Section,
  useAction,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { describePutBack } from '../../../runs/atomic/describe.ts'
import { type Answer, channel } from './channel.ts'
import { Question } from './question.tsx'
import { ReadAgain } from './read-again.tsx'
import { type Go, linkTo } from './route.ts'
import { useText } from './texts.ts'
import { WhyNotice } from './why.tsx'

function Controls({ run }: { run: Answer<'run'> }): ReactNode {
  const { id, status, resumable, unsettled, questions, updatedAt: seenAt } = run
  const t = useText()
  const action = useAction()
  const [isSure, setIsSure] = useState(false)
  const button = (
    title: string,
    work: () => Promise<unknown>,
    variant: 'primary' | 'outline' = 'outline',
  ): ReactNode => (
    <Button size="sm" variant={variant} disabled={action.isBusy} onClick={() => action.run(work)}>
      {title}
    </Button>
  )
  const resume = (retry: string[], skip: string[]) => () => channel.call('resume', { run: id, retry, skip, seenAt })
  if (!resumable && status !== 'running') return action.failure
  const mayResume = resumable && (questions.length === 0 || status === 'interrupted')
  return (
    <>
      {(mayResume || status === 'in-doubt') &&
        unsettled.map((step) => (
          <Row key={step.id}>
            <Mono>{step.id}</Mono>
            {button(t('Retry'), resume([step.id], []))}
            {button(t('Skip'), resume([], [step.id]))}
            {step.mayHaveTakenEffect && (
              <Muted>{t('Retry and Resume run this write again. The first try may have taken effect.')}</Muted>
            )}
          </Row>
        ))}
      <Row>
        {mayResume && button(t('Resume'), resume([], []), 'primary')}
        <Button size="sm" variant="outline" onClick={() => setIsSure(!isSure)}>
          {t(isSure ? 'Keep the run' : 'Cancel the run')}
        </Button>
        {isSure && button(t('Yes, end it for good'), () => channel.call('cancel', { run: id }))}
      </Row>
      {action.failure}
    </>
  )
}

export function RunSummary({ run, go }: { run: Answer<'run'>; go: Go }): ReactNode {
  const t = useText()
  const { id, blockedBy, tokens } = run
  const values = (
    [
      ['Reply', run.reply],
      ['Outputs', run.outputs],
      ['Inputs', run.inputs],
    ] as const
  ).filter(([, value]) => value && Object.keys(value).length > 0)
  return (
    <>
      <WhyNotice run={run} />
      {describePutBack(run.putBack).map((line) => (
        <Notice key={line}>{line}</Notice>
      ))}
      {run.leftUnknown.map((step) => (
        <Notice key={step} tone="warning">
          {t('Step "{step}" was cut short, and may have taken effect.', { step })}
        </Notice>
      ))}
      {run.heldUpBy && <Notice tone="warning">{run.heldUpBy}</Notice>}
      {blockedBy?.hasEnded && (
        <Notice>{t('The run that held the lock {lock} has ended. Resume this one.', { lock: blockedBy.lock })}</Notice>
      )}
      {blockedBy?.hasEnded === false && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" variant="outline" onClick={() => go({ view: 'runs', id: blockedBy.run })}>
              {t('Open the run')}
            </Button>
          }
        >
          {t('Another run holds the lock {lock}. Settle that one, then resume this.', { lock: blockedBy.lock })}
        </Notice>
      )}
      {run.questions.map((question) => (
        <Question key={question.slot} question={question} />
      ))}
      <ReadAgain run={run} />
      <Controls run={run} />
      {values.map(([title, value]) => (
        <Section key={title} title={t(title)}>
          <Code label={t(title)} text={value} />
        </Section>
      ))}
      <Facts
        items={[
          [
            t('Id'),
            <a href={linkTo({ view: 'runs', id })}>
              <Mono>{id}</Mono>
            </a>,
          ],
          ...(run.task
            ? [[t('Task'), t('{name}, goal {goalRevision}, plan {planRevision}', run.task)] as [string, string]]
            : []),
          [t('Started'), formatTime(run.startedAt)],
          [t('Model calls'), formatNumber(run.modelCalls)],
          [t('Tokens in / out'), `${formatNumber(tokens.input)} / ${formatNumber(tokens.output)}`],
          [t('Profile'), run.profile || <Mono>--no-host</Mono>],
          [t('Workspace'), <Mono>{run.workspace}</Mono>],
          [t('Session'), <Mono>{run.session || '–'}</Mono>],
        ]}
      />
    </>
  )
}

import { Code, Facts, formatNumber, formatTime, Mono, Notice, Section, useHostText } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { describePutBack } from '../../../runs/atomic/describe.ts'
import type { Answer } from './channel.ts'
import { LockWait } from './lock-wait.tsx'
import { Question } from './question.tsx'
import { ReadAgain } from './read-again.tsx'
import { type Go, linkTo } from './route.ts'
import { RunControls } from './run-controls.tsx'
import { useText } from './texts.ts'
import { WhyNotice } from './why.tsx'

export function RunSummary({ run, go }: { run: Answer<'run'>; go: Go }): ReactNode {
  const t = useText()
  const say = useHostText()
  const { id, lockWait, tokens } = run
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
        <Notice key={line}>{say(line)}</Notice>
      ))}
      {run.leftUnknown.map((step) => (
        <Notice key={step} tone="warning">
          {t('Step "{step}" was cut short, and may have taken effect.', { step })}
        </Notice>
      ))}
      {run.heldUpBy && !lockWait && <Notice tone="warning">{say(run.heldUpBy)}</Notice>}
      {lockWait && <LockWait run={id} wait={lockWait} onOpen={(holder) => go({ view: 'runs', id: holder })} />}
      {run.questions.map((question) => (
        <Question key={question.slot} question={question} />
      ))}
      <ReadAgain run={run} />
      <RunControls run={run} go={go} />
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
          ...(run.file ? [[t('File'), <Mono>{run.file}</Mono>] as [string, ReactNode]] : []),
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

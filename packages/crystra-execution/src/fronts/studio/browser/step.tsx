import {
  Button,
  Code,
  Facts,
  formatDuration,
  formatNumber,
  formatTime,
  List,
  Loaded,
  Muted,
  Notice,
  Row,
  Section,
  Spacer,
  useHostText,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { isUnnamedGuard, labelOfStep, shownStatusOfStep } from '../../../runs/reports/shown-status.ts'
import type { OutputPlace } from '../../../runs/step-detail.ts'
import { channel } from './channel.ts'
import { GivenAnswer } from './given-answer.tsx'
import { StatusBadge } from './status.tsx'
import { StepOutput } from './step-output.tsx'
import { useText } from './texts.ts'

interface Props {
  run: string
  step: string
  onClose(): void
  /** What stands between the step's name and its record. */
  children?: ReactNode
  /** What a person can do about the step's error. */
  controls?: ReactNode
}

export function Step({ run, step, onClose, children, controls }: Props): ReactNode {
  const t = useText()
  const say = useHostText()
  const [chosen, choose] = useState<{ step?: string; place?: OutputPlace }>({})
  const place = chosen.step === step ? chosen.place : undefined
  const query = useQuery(channel, 'step', { run, step, ...place }, `${run} ${step}`)
  const report = query.value?.report
  return (
    <>
      <Row>
        <strong>{isUnnamedGuard(step) ? (report?.name ?? t('Check')) : labelOfStep(report ?? { id: step })}</strong>
        {report && <StatusBadge status={shownStatusOfStep(report)} />}
        <Spacer />
        <Button size="sm" variant="outline" onClick={onClose}>
          {t('Back to the run')}
        </Button>
      </Row>
      {children}
      <Loaded query={query}>
        {({ input, printed, value, condition, exitCode, attempts }) => (
          <>
            {report?.answer && report.status !== 'waiting' && <GivenAnswer answer={report.answer} />}
            {report?.error && !report.wasRejected && (
              <Notice tone={report.miss ? 'neutral' : 'danger'}>{say(attempts.at(-1)?.error ?? report.error)}</Notice>
            )}
            {controls}
            {attempts.length === 0 && input === null && value === null && condition === null && (
              <Muted>{t('It has made no call of its own, so no input or output is recorded.')}</Muted>
            )}
            {report?.modelCalls !== undefined && (
              <Facts
                items={[
                  [t('Model calls'), formatNumber(report.modelCalls)],
                  [
                    t('Tokens in / out'),
                    `${formatNumber(report.inputTokens ?? 0)} / ${formatNumber(report.outputTokens ?? 0)}`,
                  ],
                ]}
              />
            )}
            {input !== null && (
              <Section title={t('Input')}>
                <Code label={t('Input')} text={input} />
              </Section>
            )}
            {condition !== null && (
              <Section title={t('Its condition was false')}>
                <Code label={t('Its condition was false')} text={condition} />
              </Section>
            )}
            {printed && (
              <StepOutput
                key={step}
                printed={printed}
                attempts={attempts.length}
                onMove={(next) => choose({ step, place: next })}
              />
            )}
            {exitCode !== null && <Facts items={[[t('Exit code'), exitCode]]} />}
            {value !== null && (
              <Section title={t('Output')}>
                <Code label={t('Output')} text={value} />
              </Section>
            )}
            {attempts.length > 0 && (
              <Section title={t('Attempts')}>
                <List
                  items={attempts.map(({ at, ms, error }, index) =>
                    [
                      formatTime(at),
                      ms !== null && formatDuration(ms),
                      !(report?.error && index === attempts.length - 1) && error && say(error),
                    ]
                      .filter(Boolean)
                      .join(' · '),
                  )}
                />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </>
  )
}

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
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { isUnnamedGuard, shownStatusOfStep } from '../../../runs/reports/shown-status.ts'
import { channel } from './channel.ts'
import { StatusBadge } from './status.tsx'
import { useText } from './texts.ts'

export function Step({ run, step, onClose }: { run: string; step: string; onClose(): void }): ReactNode {
  const t = useText()
  const query = useQuery(channel, 'step', { run, step })
  const report = query.value?.report
  return (
    <>
      <Row>
        <strong>{isUnnamedGuard(step) ? t('Check') : step}</strong>
        {report && <StatusBadge status={shownStatusOfStep(report)} />}
        <Spacer />
        <Button size="sm" variant="outline" onClick={onClose}>
          {t('Back to the run')}
        </Button>
      </Row>
      <Loaded query={query}>
        {({ input, output, attempts }) => (
          <>
            {report?.error && <Notice tone={report.miss ? 'neutral' : 'danger'}>{report.error}</Notice>}
            {attempts.length === 0 && (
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
            {output.map(({ title, text }) => (
              <Section key={title} title={title || t('Output')}>
                <Code label={title || t('Output')} text={text} />
              </Section>
            ))}
            {attempts.length > 0 && (
              <Section title={t('Attempts')}>
                <List
                  items={attempts.map(({ at, ms, error }) =>
                    [formatTime(at), ms !== null && formatDuration(ms), error !== report?.error && error]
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

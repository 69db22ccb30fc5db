import { showTime } from '@crystra/host-kit/clock'
import {
  Badge,
  Button,
  Code,
  Empty,
  Facts,
  formatDuration,
  formatNumber,
  IconChevronLeftOutline14,
  Loaded,
  Mono,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { channel } from './channel.ts'
import { useText } from './texts.ts'

export const ACTIONS = {
  read: 'Read',
  write: 'Write',
  wrapper: 'Wrapper',
  approval: 'Approval',
  model: 'Model',
  network: 'Network',
  guard: 'Guard',
  undo: 'Undo',
  config: 'Settings',
  retention: 'Retention',
} as const
export const RESULTS = { ok: 'OK', error: 'Error', denied: 'Denied' } as const
const TONES = { ok: 'success', error: 'danger', denied: 'warning' } as const
const DECISIONS = { allowed: 'Allowed', denied: 'Denied', approved: 'Approved', rejected: 'Rejected' } as const

export function Result({ of }: { of: keyof typeof RESULTS }): ReactNode {
  return <Badge tone={TONES[of]}>{useText()(RESULTS[of])}</Badge>
}

const mono = (text: string): ReactNode => (text ? <Mono>{text}</Mono> : '—')

export function AuditRow({ id, onBack }: { id: number; onBack(): void }): ReactNode {
  const t = useText()
  return (
    <>
      <div className="cx-row">
        <Button size="sm" autoFocus icon={<IconChevronLeftOutline14 />} onClick={onBack}>
          {t('All rows')}
        </Button>
        <strong>{t('Row {id}', { id: String(id) })}</strong>
      </div>
      <Loaded query={useQuery(channel, 'row', { id })}>
        {(row) =>
          row ? (
            <>
              <Facts
                items={[
                  [t('Time'), showTime(row.at)],
                  [t('Tool'), mono(row.tool)],
                  [t('Action'), t(ACTIONS[row.action])],
                  [t('Decision'), t(DECISIONS[row.decision])],
                  [t('Result'), <Result key="result" of={row.result} />],
                  [t('Duration'), formatDuration(row.ms)],
                  [
                    t('Bytes'),
                    t('{bytes}, with {shownBytes} in context', { bytes: row.bytes, shownBytes: row.shownBytes }),
                  ],
                  [t(row.action === 'model' ? 'Model tokens' : 'Tokens, estimated'), formatNumber(row.tokens)],
                  [t('Profile'), row.profile],
                  [t('Session'), mono(row.session)],
                  [t('Call'), mono(row.call)],
                  [t('Hash'), mono(row.hash)],
                ]}
              />
              {row.detail && <Code label={t('Detail')} text={row.detail} />}
            </>
          ) : (
            <Empty title={t('Retention has deleted this row')}>{t('Go back to the rows that are kept.')}</Empty>
          )
        }
      </Loaded>
    </>
  )
}

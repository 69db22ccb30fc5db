import { Mono, Muted, Notice, Row, Tabs, Title } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { Answer } from './channel.ts'
import { Contract } from './contract.tsx'
import { Decisions } from './decisions.tsx'
import { Evidence } from './evidence.tsx'
import { History } from './history.tsx'
import { LEVELS, StateBadge } from './labels.tsx'
import { Notices } from './notices.tsx'
import { Roles } from './roles.tsx'
import { useText } from './texts.ts'

const VIEWS = { Contract, 'Authority and roles': Roles, Evidence, Decisions, Notices, History }
const STALLS = {
  'workstream-closed':
    'Its workstream is closed or cannot be read, so every write is denied. To end it: /charter close unknown',
  'role-left':
    'A session with a role has left its workstream. To replace it: /charter pause, /charter staff, /charter resume',
} as const
/** Any other reason is in someone's own words. */
const OWN_REASONS = ['The user paused it.', 'The user revoked its authority.', 'Another session took it over.'] as const

export function CharterView({ charter }: { charter: Answer<'charter'> }): ReactNode {
  const t = useText()
  const [tab, setTab] = useState<keyof typeof VIEWS>('Contract')
  const { charterId, state, closure, pauseReason, isHeld, decisions, notices } = charter
  const waiting: Partial<Record<typeof tab, number>> =
    state === 'closed'
      ? {}
      : {
          Decisions: decisions.filter(({ resolution }) => resolution === undefined).length,
          Notices: notices.filter(({ disposition, isSuperseded }) => !disposition && !isSuperseded).length,
        }
  const ownReason = OWN_REASONS.find((reason) => reason === pauseReason)
  const View = VIEWS[tab]
  return (
    <>
      <Title>{charter.contract.outcome}</Title>
      <Row>
        <StateBadge {...charter} />
        <Muted>{t(LEVELS[charter.level])}</Muted>
        <Mono>{charterId}</Mono>
      </Row>
      {state === 'draft' && (
        <Notice>
          {t('A draft binds nobody. Next, in its session:')}{' '}
          <Mono>
            /charter {charter.authority.status === 'approved' ? 'activate' : 'approve'} --id {charterId}
          </Mono>
        </Notice>
      )}
      {state === 'paused' && (
        <Notice tone="warning">
          {[ownReason ? t(ownReason) : pauseReason, isHeld && t('Only you can resume or close it.')]
            .filter(Boolean)
            .join('\n') || t('Paused')}
        </Notice>
      )}
      {charter.stall && <Notice tone="danger">{t(STALLS[charter.stall])}</Notice>}
      {closure?.reason && <Notice>{closure.reason}</Notice>}
      <Tabs
        label={t('Charter')}
        tabs={(Object.keys(VIEWS) as (typeof tab)[]).map((id) => ({ id, title: t(id), count: waiting[id] }))}
        current={tab}
        onChange={setTab}
      >
        <div
          className="cx-stack cx-fill"
          style={{ overflow: 'auto', minHeight: 200 }}
          role="group"
          aria-label={t(tab)}
          tabIndex={0}
        >
          <View {...charter} />
        </div>
      </Tabs>
    </>
  )
}

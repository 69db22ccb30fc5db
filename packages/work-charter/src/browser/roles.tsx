import { Card, Columns, Facts, formatTime, Mono, Muted, Section, SessionName } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { ROLES } from '../charter.ts'
import type { Answer } from './channel.ts'
import { Items } from './contract.tsx'
import { PARTIES, Status } from './labels.tsx'
import { useText } from './texts.ts'

type Fact = [label: string, value: ReactNode]

export function Roles({
  authority,
  hash,
  roles,
  vacant,
  writer,
  pastWriters,
  target,
  workspace,
}: Answer<'charter'>): ReactNode {
  const t = useText()
  const id = (text: string): ReactNode => <Mono>{text}</Mono>
  const session = (sessionId: string | null | undefined, none = t('None'), role?: string): ReactNode =>
    sessionId ? <SessionName id={sessionId} label={role} /> : <Muted>{none}</Muted>
  const writers = pastWriters.map((each) => <div key={each}>{session(each)}</div>)
  const writerRole = ROLES.find((role) => roles[role] === writer)
  const approval: Fact[] =
    authority.status === 'approved' && authority.approval ? [[t('Approved at'), formatTime(authority.approval.at)]] : []
  return (
    <Columns>
      <Card label={t('Authority')}>
        <strong>{t('Authority')}</strong>
        <Facts
          items={[
            [t('State'), <Status key="state" of={authority.status} />],
            ...approval,
            [t('Revision'), authority.revision],
            [t('Hash'), id(hash)],
          ]}
        />
        <Section title={t('Authorized, though DSH still decides')}>
          <Items items={authority.authorizedActions} />
        </Section>
        <Section title={t('Prohibited')}>
          <Items items={authority.prohibitedActions} />
        </Section>
      </Card>
      <Card label={t('Roles')}>
        <strong>{t('Roles')}</strong>
        <Facts
          items={[
            ...ROLES.filter((role) => roles[role] || vacant.includes(role)).map((role): Fact => [
              t(PARTIES[role]),
              session(roles[role], t('Vacant'), role),
            ]),
            [t('Writer'), writerRole ? t(PARTIES[writerRole]) : session(writer)],
            [t('Writers so far'), writers.length > 0 ? writers : session(null)],
            target.kind === 'session'
              ? [t('Session'), session(target.sessionId)]
              : [t('Workstream'), id(target.workstreamId)],
            [t('Workspace'), id(workspace)],
          ]}
        />
      </Card>
    </Columns>
  )
}

import { Card, Columns, List, Muted, Row, Section, Spacer } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { useText } from './texts.ts'

const LAYERS = [
  ['confirmedContract', 'Confirmed contract', 'A change needs approval'],
  ['necessaryGuardrails', 'Necessary guardrails', 'A change needs approval'],
  ['workingProposal', 'Working proposal', 'May change freely'],
  ['assumptions', 'Assumptions', 'May change freely'],
] as const
const TERMS = [
  ['scope', 'Writable paths'],
  ['acceptance', 'Acceptance'],
  ['hardBoundaries', 'Hard boundaries'],
  ['stopConditions', 'Stop conditions'],
  ['nonGoals', 'Not goals'],
] as const

export function Items({ items }: { items: string[] }): ReactNode {
  const t = useText()
  return items.length > 0 ? <List items={items} /> : <Muted>{t('None')}</Muted>
}

export function Contract({ contract }: Answer<'charter'>): ReactNode {
  const t = useText()
  return (
    <>
      <div className="cx-columns" style={{ alignItems: 'stretch' }}>
        {LAYERS.map(([key, title, note]) => (
          <Card key={key} label={t(title)}>
            <Row>
              <strong>{t(title)}</strong>
              <Spacer />
              <small>{t(note)}</small>
            </Row>
            <Items items={contract[key]} />
          </Card>
        ))}
      </div>
      <Card label={t('Other terms')}>
        <strong>{t('Other terms')}</strong>
        <Columns>
          {TERMS.map(([key, title]) => (
            <Section key={key} title={t(title)}>
              <Items items={contract[key]} />
            </Section>
          ))}
        </Columns>
      </Card>
    </>
  )
}

import { Button, IconChevronLeftOutline14, Row, Title } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useText } from './texts.ts'
import { goBack } from './visits.ts'

export function Heading({
  title,
  onBack,
  children,
}: {
  title: string
  /** Goes to the page's parent, for a person who came by a link. */
  onBack(): void
  children?: ReactNode
}): ReactNode {
  const t = useText()
  return (
    <Row>
      {/* The row that was opened has gone, and the focus would go with it. */}
      <Button
        size="sm"
        autoFocus
        aria-label={t('Back')}
        icon={<IconChevronLeftOutline14 />}
        onClick={() => goBack(onBack)}
      />
      <Title>{title}</Title>
      {children}
    </Row>
  )
}

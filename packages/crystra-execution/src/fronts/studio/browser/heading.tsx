import { Button, IconChevronLeftOutline14, Row, Title } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useText } from './texts.ts'

export function Heading({
  title,
  onBack,
  children,
}: {
  title: string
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
        aria-label={t('Back to the list')}
        icon={<IconChevronLeftOutline14 />}
        onClick={onBack}
      />
      <Title>{title}</Title>
      {children}
    </Row>
  )
}

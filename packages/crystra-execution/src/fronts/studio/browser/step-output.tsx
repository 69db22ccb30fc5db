import { Button, Code, Muted, Row, Section } from '@crystra/ui-core'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import type { OutputPlace, StepDetail } from '../../../runs/step-detail.ts'
import { useText } from './texts.ts'

interface Props {
  printed: NonNullable<StepDetail['printed']>
  attempts: number
  onMove(place: OutputPlace): void
}

/** How near its end, in pixels, the text counts as scrolled to the end. */
const NEAR_END = 24

/** What a command printed. The last page keeps its newest line in view, until the person scrolls up. */
export function StepOutput({ printed: { text, streams, attempt, page, pages }, attempts, onMove }: Props): ReactNode {
  const t = useText()
  const holder = useRef<HTMLDivElement>(null)
  const isAtEnd = useRef(true)
  const isLastPage = page >= pages - 1
  useLayoutEffect(() => {
    const box = holder.current?.querySelector('pre')
    if (box && isLastPage && isAtEnd.current) box.scrollTop = box.scrollHeight
  }, [text, isLastPage])
  const move = (title: string, place: OutputPlace, isHere: boolean): ReactNode => (
    <Button key={title} size="sm" variant="outline" disabled={isHere} onClick={() => onMove(place)}>
      {title}
    </Button>
  )
  return (
    <Section title={t('Output')}>
      {attempts > 1 && (
        <Row>
          {Array.from({ length: attempts }, (_, each) =>
            move(
              t('Try {number}', { number: each + 1 }),
              each === attempts - 1 ? {} : { attempt: each },
              each === attempt,
            ),
          )}
        </Row>
      )}
      {pages > 1 && (
        <Row>
          {move(t('First page'), { attempt, page: 0 }, page === 0)}
          {move(t('Previous page'), { attempt, page: page - 1 }, page === 0)}
          {move(t('Next page'), { attempt, page: page + 1 }, isLastPage)}
          {move(t('Last page'), { attempt }, isLastPage)}
          <Muted>{t('Page {page} of {pages}', { page: page + 1, pages })}</Muted>
        </Row>
      )}
      <div
        ref={holder}
        onScrollCapture={({ target }) => {
          const { scrollHeight, scrollTop, clientHeight } = target as HTMLElement
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END
        }}
      >
        {text === '' ? (
          <Muted>{t('It has printed nothing.')}</Muted>
        ) : (
          <Code key={`${attempt} ${page}`} label={streams.join(', ')} text={text} />
        )}
      </div>
    </Section>
  )
}

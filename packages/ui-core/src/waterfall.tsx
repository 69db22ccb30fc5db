import type { ReactNode } from 'react'
import { Badge, type Tone } from './parts.tsx'
import { type Column, Table } from './table.tsx'
import { formatDuration, useOwnText } from './texts.ts'

export interface Span {
  id: string
  /** What is shown in place of the id. */
  name?: string
  depth: number
  /** Milliseconds from the start of the trace. */
  start: number
  end: number
}

interface WaterfallProps<Item extends Span> {
  label: string
  spans: Item[]
  toneOf(span: Item): Tone
  columns: Column<Item>[]
  current: string | undefined
  onOpen(id: string): void
}

export function Waterfall<Item extends Span>({
  label,
  spans,
  toneOf,
  columns,
  current,
  onOpen,
}: WaterfallProps<Item>): ReactNode {
  const t = useOwnText()
  const whole = spans.reduce((latest, { end }) => Math.max(latest, end), 1)
  const percent = (ms: number): string => `${(100 * ms) / whole}%`
  const own: Column<Item>[] = [
    {
      title: t('Name'),
      // Nested steps differ only at the end of their names, so the names get more room than the bars.
      width: 'minmax(200px, 3fr)',
      cell: (span) => (
        <span style={{ paddingLeft: span.depth * 14 }} title={span.name ?? span.id}>
          <Badge tone={toneOf(span)}>{span.name ?? span.id}</Badge>
        </span>
      ),
    },
    {
      title: t('Timeline'),
      width: 'minmax(100px, 2fr)',
      cell: (span) => (
        <div className="cx-track">
          <div data-tone={toneOf(span)} style={{ left: percent(span.start), width: percent(span.end - span.start) }} />
        </div>
      ),
    },
    { title: t('Time'), width: '84px', isNumber: true, cell: ({ start, end }) => formatDuration(end - start) },
  ]
  return (
    <Table
      label={label}
      items={spans}
      columns={[...own, ...columns]}
      isCurrent={({ id }) => id === current}
      onOpen={({ id }) => onOpen(id)}
    />
  )
}

import type { ReactNode } from 'react'
import { Badge, type Tone } from './parts.tsx'

interface BarsProps {
  title: string
  series: { title: string; tone: Tone }[]
  /** A bar stacks one value of each series. One with no values is a gap. */
  bars: { label: string; values: number[] }[]
  format(value: number): string
}

export function Bars({ title, series, bars, format }: BarsProps): ReactNode {
  const tallest = Math.max(0, ...bars.map(({ values }) => values.reduce((sum, value) => sum + value, 0)))
  const describe = ({ label, values }: BarsProps['bars'][number]): string =>
    `${label}: ${values.map((value, at) => `${series[at]?.title} ${format(value)}`).join(', ')}`
  return (
    <figure className="cx-card cx-bars">
      <figcaption className="cx-row">
        <strong>{title}</strong>
        <span className="cx-spacer" />
        {series.length > 1 &&
          series.map((each) => (
            <Badge key={each.title} tone={each.tone}>
              {each.title}
            </Badge>
          ))}
      </figcaption>
      <small>{format(tallest)}</small>
      <div className="cx-plot">
        {bars.map((bar) => (
          <div
            key={bar.label}
            {...(bar.values.length > 0 && { role: 'img', 'aria-label': describe(bar), title: describe(bar) })}
          >
            {bar.values.map((value, at) => (
              <div key={at} data-tone={series[at]?.tone} style={{ height: `${(100 * value) / (tallest || 1)}%` }} />
            ))}
          </div>
        ))}
      </div>
      <small className="cx-row">
        {bars[0]?.label}
        <span className="cx-spacer" />
        {bars.length > 1 && bars.at(-1)?.label}
      </small>
    </figure>
  )
}

import type { ReactNode } from 'react'
import { useOwnText } from './texts.ts'

export type Tone = 'neutral' | 'primary' | 'success' | 'warning' | 'danger'

interface Parent {
  children?: ReactNode
}

/** `fill` takes the height that is left, for a table or a graph that scrolls by itself. */
export const Stack = ({ fill, children }: Parent & { fill?: boolean }): ReactNode => (
  <div className={fill ? 'cx-stack cx-fill' : 'cx-stack'}>{children}</div>
)
export const Row = ({ children }: Parent): ReactNode => <div className="cx-row">{children}</div>
export const Spacer = (): ReactNode => <span className="cx-spacer" />
export const Columns = ({ children }: Parent): ReactNode => <div className="cx-columns">{children}</div>
export const Narrow = ({ children }: Parent): ReactNode => <div className="cx-stack cx-narrow">{children}</div>
export const Card = ({ label, children }: Parent & { label?: string }): ReactNode => (
  <article className="cx cx-card cx-stack" aria-label={label}>
    {children}
  </article>
)
export const Muted = ({ children }: Parent): ReactNode => <span className="cx-muted">{children}</span>
export const Mono = ({ children }: Parent): ReactNode => <code className="cx-mono">{children}</code>
export const Prose = ({ children }: Parent): ReactNode => <p className="cx-prose">{children}</p>
export const Title = ({ children }: Parent): ReactNode => <h2 className="cx-title">{children}</h2>

export function Unavailable(): ReactNode {
  return <Muted>{useOwnText()('Unavailable')}</Muted>
}

/** A main part, with a narrower one beside it. */
export function Split({ side, label, children }: Parent & { side: ReactNode; label: string }): ReactNode {
  return (
    <div className="cx-split">
      <div className="cx-stack cx-fill">{children}</div>
      {side && (
        <section className="cx-side cx-stack" aria-label={label} tabIndex={0}>
          {side}
        </section>
      )}
    </div>
  )
}

export const Badge = ({ tone = 'neutral', children }: Parent & { tone?: Tone }): ReactNode => (
  <span className="cx-badge" data-tone={tone}>
    {children}
  </span>
)

export const Section = ({ title, children }: Parent & { title: string }): ReactNode => (
  <section className="cx-section">
    <h3>{title}</h3>
    {children}
  </section>
)

export const Notice = ({
  tone = 'neutral',
  action,
  children,
}: Parent & { tone?: Tone; action?: ReactNode }): ReactNode => (
  <div className="cx-notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
    <span>{children}</span>
    {action}
  </div>
)

/** `children` say what to do next. */
export const Empty = ({ title, children }: Parent & { title: string }): ReactNode => (
  <div className="cx-empty">
    <strong>{title}</strong>
    <div className="cx-muted cx-stack">{children}</div>
  </div>
)

/** Labelled values. One that is missing is shown as unavailable. */
export function Facts({ items, large }: { items: [label: string, value: ReactNode][]; large?: boolean }): ReactNode {
  return (
    <dl className={large ? 'cx-figures' : 'cx-facts'}>
      {items.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value ?? <Unavailable />}</dd>
        </div>
      ))}
    </dl>
  )
}

export const List = ({ items }: { items: ReactNode[] }): ReactNode => (
  <ul className="cx-list">
    {items.map((item, index) => (
      <li key={index}>{item}</li>
    ))}
  </ul>
)

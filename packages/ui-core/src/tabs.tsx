import { type KeyboardEvent, type ReactNode, useId } from 'react'

interface TabsProps<Id extends string> {
  label: string
  tabs: { id: NoInfer<Id>; title: string; count?: number }[]
  current: Id
  onChange(id: NoInfer<Id>): void
  /** At the far end of the bar. */
  extra?: ReactNode
  children: ReactNode
}

export function Tabs<Id extends string>({ label, tabs, current, onChange, extra, children }: TabsProps<Id>): ReactNode {
  const base = useId()
  function onKeyDown(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === current)
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key]
    const next = to === undefined ? undefined : tabs.at(to)
    if (!next) return
    event.preventDefault()
    onChange(next.id)
    document.getElementById(base + next.id)?.focus()
  }
  return (
    <div className="cx-stack cx-fill">
      <div className="cx-tabs">
        <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
          {tabs.map(({ id, title, count = 0 }) => (
            <button
              key={id}
              id={base + id}
              type="button"
              role="tab"
              aria-selected={id === current}
              tabIndex={id === current ? 0 : -1}
              onClick={() => onChange(id)}
            >
              {title}
              {count > 0 && <span className="cx-count">{count}</span>}
            </button>
          ))}
        </div>
        {extra}
      </div>
      <div key={current} className="cx-stack cx-fill" role="tabpanel" aria-labelledby={base + current}>
        {children}
      </div>
    </div>
  )
}

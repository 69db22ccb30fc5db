import { useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { Unavailable } from './parts.tsx'

export interface Column<Item> {
  title: string
  /** A CSS grid track. */
  width?: string
  isNumber?: boolean
  /** Nothing is shown as unavailable. */
  cell(item: Item): ReactNode
}

interface TableProps<Item> {
  label: string
  columns: Column<Item>[]
  items: Item[]
  onOpen?(item: Item): void
  isCurrent?(item: Item): boolean
  /** The last row has come into view. */
  onEnd?(): void
}

const ROW_HEIGHT = 36
const PAGE_ROWS = 10

/** Draws only the rows in view. It is one stop for Tab: the arrows move, and Enter opens. */
export function Table<Item>({ label, columns, items, onOpen, isCurrent, onEnd }: TableProps<Item>): ReactNode {
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const [wanted, setActive] = useState(0)
  const active = Math.min(wanted, items.length - 1)
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  })
  const inView = rows.getVirtualItems()
  const isAtEnd = inView.at(-1)?.index === items.length - 1
  useEffect(() => void (isAtEnd && onEnd?.()), [isAtEnd])

  function onKeyDown(event: KeyboardEvent): void {
    const item = items[active]
    // Or the same press would reach whatever takes the focus next.
    if (event.key === 'Enter') event.preventDefault()
    if (event.key === 'Enter' && item !== undefined) return onOpen?.(item)
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_ROWS, PageUp: -PAGE_ROWS, Home: -Infinity, End: Infinity }[
      event.key
    ]
    if (move === undefined) return
    event.preventDefault()
    const next = Math.max(0, Math.min(items.length - 1, active + move))
    setActive(next)
    rows.scrollToIndex(next)
  }

  const gridTemplateColumns = columns.map(({ width = 'minmax(100px, 1fr)' }) => width).join(' ')
  return (
    <div
      ref={scroller}
      className="cx-table"
      style={{
        maxHeight: (items.length + 1) * ROW_HEIGHT + 16,
        minHeight: Math.min(items.length + 1, 7) * ROW_HEIGHT + 2,
      }}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={items.length + 1}
      aria-activedescendant={inView.some(({ index }) => index === active) ? id + active : undefined}
      data-opens={onOpen && ''}
      onKeyDown={onKeyDown}
    >
      <div role="row" className="cx-table-head" style={{ gridTemplateColumns }}>
        {columns.map(({ title, isNumber }) => (
          <div key={title} role="columnheader" data-number={isNumber}>
            {title}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ height: items.length * ROW_HEIGHT }}>
        {inView.map(({ index }) => {
          const item = items[index] as Item
          return (
            <div
              key={index}
              id={id + index}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={isCurrent?.(item)}
              data-active={index === active}
              style={{ gridTemplateColumns, top: index * ROW_HEIGHT }}
              onClick={() => (setActive(index), onOpen?.(item))}
            >
              {columns.map(({ title, isNumber, cell }) => (
                <div key={title} role="gridcell" data-number={isNumber}>
                  {cell(item) ?? <Unavailable />}
                </div>
              ))}
            </div>
          )
        })}
      </div>
    </div>
  )
}

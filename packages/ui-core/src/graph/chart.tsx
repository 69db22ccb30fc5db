import { Fragment, type ReactNode } from 'react'
import type { Cell, Layout } from './layout.ts'
import { Node } from './node.tsx'

/** A line that goes back leaves and arrives beside the one that goes on. */
const BACK_OFFSET = 32
const ARROW = 6

const portOf = ({ item, x }: Cell, isBack: boolean): number => (item && isBack ? x + BACK_OFFSET : x)

/** The lines between a row and the one above it. */
function Lines({ row, width }: { row: Cell[]; width: number }): ReactNode {
  const lines = row.flatMap((lower) =>
    lower.above.map(({ cell: upper, isBack }) => ({
      top: portOf(upper, isBack),
      bottom: portOf(lower, isBack),
      isBack,
      hasArrow: (isBack ? upper : lower).item !== undefined,
    })),
  )
  const isStraight = lines.every(({ top, bottom }) => top === bottom)
  const height = !isStraight ? 44 : lines.some(({ hasArrow }) => hasArrow) ? 22 : 14
  return (
    <svg className="cx-lines" width={width} height={height} aria-hidden>
      {lines.map(({ top, bottom, isBack, hasArrow }, index) => {
        const [start, middle, end] = [isBack ? ARROW : 0, height / 2, isBack ? height : height - ARROW]
        const arrow = isBack ? `M${top} 0l4 ${ARROW}h-8z` : `M${bottom} ${height}l4 -${ARROW}h-8z`
        return (
          <g key={index} data-back={isBack || undefined}>
            <path
              fill="none"
              d={`M${top} 0V${start}C${top} ${middle} ${bottom} ${middle - ARROW} ${bottom} ${end}V${height}`}
            />
            {hasArrow && <path stroke="none" d={arrow} />}
          </g>
        )
      })}
    </svg>
  )
}

/** A block as rows of nodes, with lines between the rows. */
export function Chart({ layout: { width, rows } }: { layout: Layout }): ReactNode {
  return (
    <div className="cx-chart" style={{ width }}>
      {rows.map((row, rowIndex) => (
        <Fragment key={rowIndex}>
          {rowIndex > 0 && <Lines row={row} width={width} />}
          <div className="cx-chart-row" data-end={row.every(({ item }) => !item) || undefined}>
            {row.map(({ item, inside, x, width: own, leadsOn, isReturnedTo }, index) => (
              <div key={item ? `#${item.node.id}` : index} style={{ marginLeft: x - own / 2, width: own }}>
                {item && <Node item={item}>{inside && <Chart layout={inside} />}</Node>}
                <div className="cx-chart-tail">
                  {leadsOn && <i />}
                  {isReturnedTo && <i data-back style={{ marginLeft: item && BACK_OFFSET }} />}
                </div>
              </div>
            ))}
          </div>
        </Fragment>
      ))}
    </div>
  )
}

// Works out rows and horizontal places. Heights are left to the browser, so that text can wrap and is never scaled.
import type { Block, Item } from './tree.ts'

/** An item, or a line that passes through a row. `x` is its middle. */
export interface Cell {
  item?: Item
  inside?: Layout
  x: number
  width: number
  /** The cells of the row above that a line joins it to. A line that goes back points upwards. */
  above: { cell: Cell; isBack: boolean }[]
  leadsOn: boolean
  isReturnedTo: boolean
}

export interface Layout {
  width: number
  rows: Cell[][]
}

/** The gap between two cells holds a way back and a way around, and so does the padding of a group. */
const GAP = 36
const GROUP_PADDING = 28
const LINE_WIDTH = 2

/** Puts each item below those that lead to it. In a circle, the first item that is reached goes on top. */
function rowsOf(block: Block, firstRow: number): Map<Item, number> {
  const next = Map.groupBy(
    block.flatMap((to) => to.after.map((from) => ({ from, to }))),
    ({ from }) => from,
  )
  const unmet = new Map(block.map((item) => [item, item.after.length]))
  const rows = new Map<Item, number>()
  const ready = block.filter(({ after }) => after.length === 0)
  while (rows.size < block.length) {
    const item =
      ready.pop() ??
      block.find((each) => !rows.has(each) && each.after.some((other) => rows.has(other))) ??
      block.find((each) => !rows.has(each))
    if (!item || rows.has(item)) continue
    rows.set(
      item,
      item.after.reduce((row, other) => Math.max(row, (rows.get(other) ?? -1) + 1), firstRow),
    )
    for (const { to } of next.get(item) ?? []) {
      unmet.set(to, (unmet.get(to) ?? 0) - 1)
      if (unmet.get(to) === 0) ready.push(to)
    }
  }
  return rows
}

const widthOf = (row: Cell[]): number => row.reduce((sum, { width }) => sum + width + GAP, -GAP)

/** Moves each cell as near to below those above it as its neighbours and the edges allow. */
function placeRow(row: Cell[], width: number): void {
  for (const cell of row) {
    // Where all lines have met, the flow returns to the middle.
    const above = row.length > 1 ? cell.above : []
    cell.x = above.reduce((sum, line) => sum + line.cell.x, 0) / above.length || width / 2
  }
  row.sort((a, b) => a.x - b.x)
  // Cells that would overlap form a run, which is shifted as one by the mean of what its cells want.
  const runs: { cells: Cell[]; shift: number }[] = []
  let left = 0
  for (const cell of row) {
    const packed = left + cell.width / 2
    let run = { cells: [cell], shift: cell.x - packed }
    cell.x = packed
    left += cell.width + GAP
    for (let last = runs.at(-1); last && last.shift > run.shift; last = runs.at(-1)) {
      const total = last.shift * last.cells.length + run.shift * run.cells.length
      last.cells.push(...run.cells)
      run = { cells: last.cells, shift: total / last.cells.length }
      runs.pop()
    }
    runs.push(run)
  }
  const slack = width - widthOf(row)
  for (const { cells, shift } of runs)
    for (const cell of cells) cell.x = Math.round(cell.x + Math.max(0, Math.min(shift, slack)))
}

/**
 * Lays a block out with nodes of one width, or gives nothing as soon as it is wider than `limit`. With `hasEnds`,
 * lines fan out from one point above it, and meet in one below it.
 */
function layoutOf(block: Block, nodeWidth: number, limit: number, hasEnds: boolean): Layout | undefined {
  const rows: Cell[][] = []
  const rowOfCell = new Map<Cell, number>()
  let width = 0
  function add(row: number, own: Partial<Cell> = {}): Cell {
    const cell: Cell = { x: 0, width: LINE_WIDTH, above: [], leadsOn: false, isReturnedTo: false, ...own }
    ;(rows[row] ??= []).push(cell)
    rowOfCell.set(cell, row)
    width = Math.max(width, widthOf(rows[row]))
    return cell
  }

  // The lines that leave one cell share a lane through the rows that they pass, and so do those that reach the end.
  const lanes = new Map<Cell, Cell[]>()
  function join(upper: Cell, lower: Cell, isBack = false, owner = upper): void {
    const lane = (!isBack && lanes.get(owner)) || []
    if (!isBack) lanes.set(owner, lane)
    const last = rowOfCell.get(lower) ?? 0
    let from = upper
    for (let row = (rowOfCell.get(upper) ?? 0) + 1; row <= last && width <= limit; row++) {
      const cell = row === last ? lower : (lane[row] ??= add(row))
      if (!cell.above.some((line) => line.cell === from && line.isBack === isBack))
        cell.above.push({ cell: from, isBack })
      from[isBack ? 'isReturnedTo' : 'leadsOn'] = true
      from = cell
    }
  }

  const rowOf = rowsOf(block, hasEnds ? 1 : 0)
  const cells = new Map<Item, Cell>()
  for (const item of block) {
    const inside = item.inside.length > 0 ? layoutOf(item.inside, nodeWidth, limit, true) : undefined
    if (width > limit || (item.inside.length > 0 && !inside)) return undefined
    const own = inside ? inside.width + 2 * GROUP_PADDING : nodeWidth
    cells.set(item, add(rowOf.get(item) ?? 0, { item, inside, width: own }))
  }
  for (const [item, cell] of cells) {
    for (const other of item.after.flatMap((each) => cells.get(each) ?? [])) {
      if ((rowOfCell.get(other) ?? 0) < (rowOfCell.get(cell) ?? 0)) join(other, cell)
      else join(cell, other, true)
    }
  }
  if (hasEnds) {
    const start = add(0)
    for (const cell of rows[1] ?? []) join(start, cell)
    const exits = [...cells.values()].filter(({ item, leadsOn }) => !leadsOn && !item?.node.isFinal)
    const end = exits.length > 0 && add(rows.length)
    if (end) for (const cell of exits) join(cell, end, false, end)
  }
  if (width > limit) return undefined
  for (const row of rows) placeRow(row, width)
  return { width, rows }
}

const NODE_WIDTHS = [520, 460, 400, 360, 320, 280, 240, 210]
const NARROWEST_CHART = 440

/** The widest nodes that fit the room. A chart may scroll sideways by its own width; past that a list reads better. */
export function fittedLayoutOf(block: Block, room: number, hasEnds: boolean): Layout | undefined {
  if (room < NARROWEST_CHART) return undefined
  for (const nodeWidth of NODE_WIDTHS) {
    const layout = layoutOf(block, nodeWidth, room, hasEnds)
    if (layout) return layout
  }
  return layoutOf(block, Math.min(...NODE_WIDTHS), 2 * room, hasEnds)
}

import { graphlib, layout } from '@dagrejs/dagre'

export const NODE = { width: 256, height: 56 }

export interface Link {
  from: string
  to: string
  label?: string
}

/** The library makes room for a link in every row that it passes, at a cost that soon runs to minutes. */
const MOST_ROWS_PASSED = 200

/** Past that, only the links between neighbouring rows, which still put each node in its row. */
function affordable(ids: string[], links: Link[]): Link[] {
  const [into, outOf] = [Map.groupBy(links, ({ to }) => to), Map.groupBy(links, ({ from }) => from)]
  const unmet = new Map(ids.map((id) => [id, into.get(id)?.length ?? 0]))
  const rows = new Map(ids.filter((id) => !into.has(id)).map((id) => [id, 0]))
  for (const [id, row] of rows) {
    for (const { to } of outOf.get(id) ?? []) {
      unmet.set(to, (unmet.get(to) ?? 0) - 1)
      if (unmet.get(to) === 0) rows.set(to, row + 1)
    }
  }
  const passed = ({ from, to }: Link): number => (rows.has(to) ? (rows.get(to) ?? 0) - (rows.get(from) ?? 0) - 1 : 0)
  return links.reduce((sum, link) => sum + passed(link), 0) > MOST_ROWS_PASSED
    ? links.filter((link) => passed(link) === 0)
    : links
}

/** The top left corner of each node, from top to bottom. */
export function positionsOf(ids: string[], links: Link[]): { x: number; y: number }[] {
  // Numbered, since the library keeps nodes in plain objects, where a name such as `constructor` is taken.
  const numbers = new Map(ids.map((id, index) => [id, `n${index}`]))
  const graph = new graphlib.Graph().setGraph({ nodesep: 24, ranksep: 36 })
  for (const number of numbers.values()) graph.setNode(number, { ...NODE })
  for (const link of affordable(
    ids,
    links.filter(({ from, to }) => numbers.has(from) && numbers.has(to)),
  )) {
    const [from, to] = [numbers.get(link.from), numbers.get(link.to)]
    if (from && to) graph.setEdge(from, to, {})
  }
  layout(graph)
  return ids.map((_, index) => {
    const { x = 0, y = 0 } = graph.node(`n${index}`) as { x?: number; y?: number }
    return { x: x - NODE.width / 2, y: y - NODE.height / 2 }
  })
}

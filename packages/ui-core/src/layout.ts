import { graphlib, layout } from '@dagrejs/dagre'

export const NODE = { width: 232, height: 56 }

export interface Link {
  from: string
  to: string
  label?: string
}

/** The top left corner of each node, from top to bottom. */
export function positionsOf(ids: string[], links: Link[]): { x: number; y: number }[] {
  // Numbered, since the library keeps nodes in plain objects, where a name such as `constructor` is taken.
  const numbers = new Map(ids.map((id, index) => [id, `n${index}`]))
  const graph = new graphlib.Graph().setGraph({ nodesep: 24, ranksep: 36 })
  for (const number of numbers.values()) graph.setNode(number, { ...NODE })
  for (const link of links) {
    const [from, to] = [numbers.get(link.from), numbers.get(link.to)]
    if (from && to) graph.setEdge(from, to, {})
  }
  layout(graph)
  return ids.map((_, index) => {
    const { x = 0, y = 0 } = graph.node(`n${index}`) as { x?: number; y?: number }
    return { x: x - NODE.width / 2, y: y - NODE.height / 2 }
  })
}

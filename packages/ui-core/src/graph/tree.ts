// Turns flat nodes and links into nested blocks, which the chart and the list both draw.
import type { ReactNode } from 'react'
import type { Tone } from '../parts.tsx'

export interface GraphNote {
  /** `each` and `until` draw a way back, and `if` draws a way around. */
  role?: 'each' | 'if' | 'until'
  text: ReactNode
}

export interface GraphNode {
  id: string
  /** The node that is drawn around it. */
  parent?: string
  title: string
  /** Its kind, in a word. */
  caption: string
  detail?: ReactNode
  notes?: GraphNote[]
  shape: 'box' | 'round' | 'cut' | 'dashed'
  icon?: ReactNode
  status?: { text: string; tone: Tone }
  /** Nothing follows it, so no line leads from it to the end of its block. */
  isFinal?: boolean
}

export interface Link {
  from: string
  to: string
  label?: string
}

export interface Item {
  node: GraphNode
  inside: Block
  /** The items of its own block that lead to it. */
  after: Item[]
  /** The links from it that a line alone does not explain: those with a label, and those that leave its block. */
  jumps: { label?: string; to: GraphNode }[]
}

export type Block = Item[]

/** Nodes that are nested deeper are drawn at the top, since a file from elsewhere may nest without end. */
const DEEPEST = 60

export function treeOf(nodes: GraphNode[], links: Link[]): Block {
  const items = new Map(nodes.map((node): [string, Item] => [node.id, { node, inside: [], after: [], jumps: [] }]))
  const parentOf = ({ node }: Item): Item | undefined =>
    node.parent === undefined ? undefined : items.get(node.parent)
  const top: Block = []
  const parents = new Map<Item, Item>()
  for (const item of items.values()) {
    let depth = 0
    for (let above = parentOf(item); above && depth < DEEPEST; above = parentOf(above)) depth++
    const parent = depth < DEEPEST ? parentOf(item) : undefined
    if (parent) parents.set(item, parent)
    ;(parent?.inside ?? top).push(item)
  }
  const pathTo = (item?: Item): Item[] => (item ? [...pathTo(parents.get(item)), item] : [])
  for (const { from, to, label } of links) {
    const [source, target] = [items.get(from), items.get(to)]
    if (!source || !target) continue
    // A link between two blocks is drawn between the groups that hold its ends.
    const [sourcePath, targetPath] = [pathTo(source), pathTo(target)]
    const level = sourcePath.findIndex((item, index) => item !== targetPath[index])
    const [first, second] = [sourcePath[level], targetPath[level]]
    if (first && second && !second.after.includes(first)) second.after.push(first)
    if (label || first !== source || second !== target) source.jumps.push({ label, to: target.node })
  }
  return top
}

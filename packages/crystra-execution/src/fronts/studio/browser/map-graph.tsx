import { Graph, type GraphNode, Prose } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { FlowMap } from '../../../authoring/exploration/shapes.ts'
import { StepGraph } from './step-graph.tsx'

const SHAPES: Record<string, GraphNode['shape']> = { decision: 'cut', group: 'dashed' }

/** The part of an exported map that lies inside one step, if the map has it. */
export function mapInside(map: FlowMap, id: string): FlowMap | undefined {
  const nodes = map.nodes.filter((node) => node.step && node.id.startsWith(`${id}.`))
  return nodes.length > 0 ? { ...map, nodes } : undefined
}

/** A graph from an exploration file. One that Crystra exported has its steps, and is drawn as any workflow is. */
export function MapGraph({ map: { title, nodes, edges, sources = {} } }: { map: FlowMap }): ReactNode {
  const steps = nodes.flatMap(({ id, parent, step }) => (step ? { ...step, id, parent } : []))
  if (steps.length === nodes.length) return <StepGraph diagram={{ nodes: steps, links: edges, sources }} />
  return (
    <Graph
      label={title}
      links={edges}
      nodes={nodes.map((node) => ({
        id: node.id,
        parent: node.parent,
        title: node.title,
        caption: node.description ? '' : node.kind,
        detail: node.description,
        shape: SHAPES[node.kind] ?? 'box',
      }))}
      panelOf={(id) => {
        const node = nodes.find((each) => each.id === id)
        return node && { title: node.title, body: <Prose>{node.description ?? node.kind}</Prose> }
      }}
    />
  )
}

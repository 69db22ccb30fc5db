import { Controls, Handle, MarkerType, type Node, type NodeProps, Position, ReactFlow } from '@xyflow/react'
import flowStyles from '@xyflow/react/dist/base.css'
import { type ReactNode, useMemo } from 'react'
import { type Link, NODE, positionsOf } from './layout.ts'
import { Badge, type Tone } from './parts.tsx'
import { useOwnText } from './texts.ts'

export interface GraphNode {
  id: string
  title: string
  /** Its kind, in a word. */
  caption: string
  detail?: string
  shape: 'box' | 'round' | 'cut' | 'dashed'
  icon?: ReactNode
  status?: { text: string; tone: Tone }
}

interface GraphProps {
  label: string
  nodes: GraphNode[]
  links: Link[]
  current?: string
  onOpen?(id: string): void
}

type Drawn = Node<{ node: GraphNode; isCurrent: boolean; onOpen?(id: string): void }>

/** A larger graph opens at its beginning, at a size that can be read. */
const FIRST_NODES = 9

function Box({ data: { node, isCurrent, onOpen } }: NodeProps<Drawn>): ReactNode {
  return (
    <button
      type="button"
      className="cx-node"
      data-shape={node.shape}
      aria-pressed={isCurrent}
      title={node.detail}
      onClick={() => onOpen?.(node.id)}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} />
      {node.icon}
      <span>
        <span>
          <strong>{node.title}</strong>
          {node.status && <Badge tone={node.status.tone}>{node.status.text}</Badge>}
        </span>
        <small>{[node.caption, node.detail].filter(Boolean).join(' · ')}</small>
      </span>
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </button>
  )
}

const NODE_TYPES = { default: Box }
const HANDLES = [
  { type: 'target', position: Position.Top, x: NODE.width / 2, y: 0 },
  { type: 'source', position: Position.Bottom, x: NODE.width / 2, y: NODE.height },
] as const

export function Graph({ label, nodes, links, current, onOpen }: GraphProps): ReactNode {
  const t = useOwnText()
  // A live graph gets new nodes at each change, with the same outline.
  const outline = JSON.stringify([nodes.map(({ id }) => id), links])
  const [positions, edges] = useMemo(() => {
    const [ids, all] = JSON.parse(outline) as [string[], Link[]]
    const markerEnd = { type: MarkerType.ArrowClosed }
    return [
      positionsOf(ids, all),
      all.map((link, index) => ({
        id: String(index),
        source: link.from,
        target: link.to,
        label: link.label,
        markerEnd,
        interactionWidth: 0,
      })),
    ]
  }, [outline])
  const drawn = nodes.map((node, index): Drawn => ({
    id: node.id,
    position: positions[index] ?? { x: 0, y: 0 },
    ...NODE,
    measured: NODE,
    handles: HANDLES.map((handle) => ({ ...handle })),
    style: { pointerEvents: 'all' },
    data: { node, isCurrent: node.id === current, onOpen },
  }))
  return (
    <div className="cx-graph" role="group" aria-label={label}>
      <style>{flowStyles}</style>
      <ReactFlow
        key={outline}
        nodes={drawn}
        edges={edges}
        nodeTypes={NODE_TYPES}
        fitView
        fitViewOptions={{ maxZoom: 1, nodes: drawn.slice(0, FIRST_NODES) }}
        minZoom={0.1}
        panOnScroll
        onlyRenderVisibleElements
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        panActivationKeyCode={null}
        ariaLabelConfig={{
          'controls.zoomIn.ariaLabel': t('Zoom in'),
          'controls.zoomOut.ariaLabel': t('Zoom out'),
          'controls.fitView.ariaLabel': t('Fit to view'),
        }}
      >
        <Controls showInteractive={false} />
      </ReactFlow>
    </div>
  )
}

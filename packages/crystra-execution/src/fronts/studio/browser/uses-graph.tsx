import { Code, Graph, type GraphNode, type GraphPanel } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Relations } from '../../../authoring/drafts/relations.ts'
import { useGraphText } from './graph-texts.ts'
import { sourcePanel, useCaptions } from './step-graph.tsx'
import { useText } from './texts.ts'

interface UsesGraphProps {
  relations: Relations
  files: { path: string; content: string }[]
}

/** Which steps use which resources. A click shows a resource's text, or a step's source. */
export function UsesGraph({ relations: { nodes, links, diagram }, files }: UsesGraphProps): ReactNode {
  const [t, own] = [useText(), useGraphText()]
  // An exploration file may have words of its own, which are shown as they are.
  const captions = new Map(Object.entries({ ...useCaptions(), resource: own('Resource') }))
  const verbs = new Map(Object.entries({ reads: own('reads'), names: own('names') }))

  function panelOf(id: string): GraphPanel | undefined {
    const node = nodes.find((each) => each.id === id)
    const file = node?.kind === 'resource' && files.find(({ path }) => path === node.label)
    if (file) return { title: file.path, body: <Code label={file.path} text={file.content} /> }
    return diagram && sourcePanel(diagram, id)
  }

  return (
    <Graph
      label={t('Uses')}
      nodes={nodes.map(({ id, label, kind }): GraphNode => ({
        id,
        title: label,
        caption: captions.get(kind) ?? kind,
        shape: kind === 'resource' ? 'dashed' : 'box',
      }))}
      links={links.map((link) => ({ ...link, label: verbs.get(link.label) ?? link.label }))}
      panelOf={panelOf}
    />
  )
}

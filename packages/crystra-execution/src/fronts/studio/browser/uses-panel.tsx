import { Code, type GraphPanel } from '@crystra/ui-core'
import type { Relations } from '../../../authoring/drafts/relations.ts'
import { sourcePanel } from './step-graph.tsx'

/** What a click in the graph of uses shows: a resource's text, or a step's source. */
export function panelOfUse(
  id: string,
  { nodes, diagram }: Relations,
  files: { path: string; content: string }[],
): GraphPanel | undefined {
  const node = nodes.find((each) => each.id === id)
  const file = node?.kind === 'resource' && files.find(({ path }) => path === node.label)
  if (file) return { title: file.path, body: <Code label={file.path} text={file.content} /> }
  return diagram && sourcePanel(diagram, id)
}

import { clip } from '@crystra/host-kit/text'
import type { Diagram } from '@crystra/workflow/language/diagram'
import { inEnglish } from '@crystra/workflow/language/step-notes'
import type { Drawing, FlowMap } from '../exploration/shapes.ts'

type Outline = Pick<Diagram, 'nodes' | 'links'>

const BOX = { width: 260, height: 52, gap: 28 }

const element = (tag: string, props: Drawing['props'], ...children: (Drawing | string)[]): Drawing => ({
  tag,
  props,
  children,
})

const captionOf = (kind: string, detail: string): string => (detail ? `${kind} · ${detail}` : kind)

/** Links for a drawing with no frames: a group leads to its first steps, and what waits for it follows its last ones. */
function flatLinks({ nodes, links }: Outline): Diagram['links'] {
  const inside = Map.groupBy(nodes, ({ parent }) => parent)
  const [entered, left] = [new Set(links.map(({ to }) => to)), new Set(links.map(({ from }) => from))]
  const exitsOf = (id: string): string[] =>
    inside.get(id)?.flatMap((node) => (left.has(node.id) ? [] : exitsOf(node.id))) ?? [id]
  return [
    ...nodes.flatMap(({ id, parent }) => (parent && !entered.has(id) ? { from: parent, to: id } : [])),
    ...links.flatMap(({ from, to }) => exitsOf(from).map((exit) => ({ from: exit, to }))),
  ]
}

/** Lays the steps out so that each is below all the steps that it waits for. */
export function drawingOf(outline: Outline): Drawing {
  const { nodes } = outline
  const links = flatLinks(outline)
  const into = Map.groupBy(links, ({ to }) => to)
  const rows = new Map<string, number>()
  const rowOf = (id: string): number =>
    rows.get(id) ?? rows.set(id, Math.max(-1, ...(into.get(id) ?? []).map(({ from }) => rowOf(from))) + 1).get(id) ?? 0
  const places = new Map<string, { x: number; y: number }>()
  for (const [row, own] of Map.groupBy(nodes, ({ id }) => rowOf(id)))
    for (const [column, { id }] of own.entries())
      places.set(id, { x: 1 + column * (BOX.width + BOX.gap), y: 1 + row * (BOX.height + BOX.gap) })
  const at = (id: string): { x: number; y: number } => places.get(id) ?? { x: 0, y: 0 }
  const line = { stroke: 'currentColor', strokeOpacity: 0.4, fill: 'none' }
  const width = Math.max(0, ...places.values().map(({ x }) => x)) + BOX.width + 1
  const height = Math.max(0, ...places.values().map(({ y }) => y)) + BOX.height + 1
  return element(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, width, height, fill: 'currentColor' },
    ...links.map(({ from, to }) =>
      element('line', {
        ...line,
        x1: at(from).x + BOX.width / 2,
        y1: at(from).y + BOX.height,
        x2: at(to).x + BOX.width / 2,
        y2: at(to).y,
      }),
    ),
    ...nodes.map(({ id, name, kind, detail }) =>
      element(
        'g',
        // A reader takes a bracket in a property for a call, and the id of a `finally` block has brackets.
        { id: id.replace(/[()]/g, '-'), transform: `translate(${at(id).x} ${at(id).y})` },
        element('rect', {
          ...line,
          width: BOX.width,
          height: BOX.height,
          rx: kind === 'agent' ? 26 : 8,
          ...(kind === 'gate' && { stroke: 'orange', strokeOpacity: 1 }),
        }),
        element('text', { x: 16, y: 22, fontSize: 14 }, clip(name ?? (kind === 'finally' ? kind : id), 30)),
        element('text', { x: 16, y: 40, fontSize: 12, opacity: 0.75 }, clip(captionOf(kind, detail), 38)),
      ),
    ),
  )
}

export const mapOf = (title: string, { nodes, links, sources }: Diagram): FlowMap => ({
  version: '0.2',
  title,
  nodes: nodes.map(({ id, parent, ...step }) => ({
    id,
    title: step.name ?? id,
    kind: step.kind === 'gate' ? 'decision' : step.kind === 'steps' || step.kind === 'finally' ? 'group' : 'activity',
    ...(parent && { parent }),
    description: [captionOf(step.kind, step.detail), ...step.notes.map(inEnglish)].join('\n'),
    step,
  })),
  edges: links.map((link, at) => ({ id: `e${at}`, ...link })),
  sources,
})

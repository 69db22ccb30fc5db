import type { Diagram } from '@crystra/workflow/language/diagram'
import type { Drawing, FlowMap } from '../exploration/shapes.ts'

const BOX = { width: 260, height: 52, gap: 28 }

const element = (tag: string, props: Drawing['props'], ...children: (Drawing | string)[]): Drawing => ({
  tag,
  props,
  children,
})

const captionOf = (kind: string, detail: string): string => (detail ? `${kind} · ${detail}` : kind)

const clip = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, limit - 1).toWellFormed()}…` : text

/** Lays the steps out so that each is below all the steps that it waits for. */
export function drawingOf({ nodes, links }: Diagram): Drawing {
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
  const width = Math.max(...places.values().map(({ x }) => x)) + BOX.width + 1
  const height = Math.max(...places.values().map(({ y }) => y)) + BOX.height + 1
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
    ...nodes.map(({ id, kind, detail }) =>
      element(
        'g',
        { id, transform: `translate(${at(id).x} ${at(id).y})` },
        element('rect', {
          ...line,
          width: BOX.width,
          height: BOX.height,
          rx: kind === 'agent' ? 26 : 8,
          ...(kind === 'gate' && { stroke: 'orange', strokeOpacity: 1 }),
        }),
        element('text', { x: 16, y: 22, fontSize: 14 }, clip(id, 30)),
        element('text', { x: 16, y: 40, fontSize: 12, opacity: 0.75 }, clip(captionOf(kind, detail), 38)),
      ),
    ),
  )
}

export const mapOf = (title: string, { nodes, links }: Diagram): FlowMap => ({
  version: '0.2',
  title,
  nodes: nodes.map(({ id, kind, detail }) => ({
    id,
    title: id,
    kind: kind === 'gate' ? 'decision' : kind === 'steps' ? 'group' : 'activity',
    description: captionOf(kind, detail),
  })),
  edges: links.map((link, at) => ({ id: `e${at}`, ...link })),
})

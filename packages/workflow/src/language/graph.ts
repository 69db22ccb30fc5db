import { shorten } from '@crystra/host-kit/text'
import type { Bundle } from './bundle.ts'
import { type DiagramNode, diagramOf } from './diagram.ts'
import type { WorkflowFile } from './schema.ts'
import { inEnglish } from './step-notes.ts'

const SHAPES: Partial<Record<DiagramNode['kind'], [string, string]>> = {
  agent: ['([', '])'],
  gate: ['{{', '}}'],
  workflow: ['[[', ']]'],
  set: ['(', ')'],
  stop: ['>', ']'],
  fail: ['>', ']'],
  require: ['>', ']'],
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

const labelOf = (lines: string[]): string =>
  `"${lines.map((line) => line.replace(/["#<>&`$%\\\n|]/g, (char) => `#${char.charCodeAt(0)};`)).join('<br/>')}"`

/** Gives each node a name that Mermaid takes, and that no other node has. */
function namesOf(nodes: DiagramNode[]): Map<string, string> {
  const taken = new Set<string>()
  return new Map(
    nodes.map(({ id }) => {
      let name = `step_${id.replaceAll('.', '__').replace(/\W/g, '')}`
      while (taken.has(name)) name += '_'
      taken.add(name)
      return [id, name]
    }),
  )
}

/** The workflow as a Mermaid flowchart. The steps of the workflows in `called` are drawn inside their calls. */
export function toMermaid(file: WorkflowFile, called?: Bundle['workflows']): string {
  const { nodes, links } = diagramOf(file, undefined, { workflows: called })
  const names = namesOf(nodes)
  const inside = Map.groupBy(nodes, ({ parent }) => parent)
  const into = Map.groupBy(links, ({ to }) => to)

  function draw({ id, name, kind, detail, notes }: DiagramNode): string[] {
    const title = name ?? (kind === 'finally' ? kind : id.slice(id.lastIndexOf('.') + 1))
    const action = ['steps', 'finally', 'require'].includes(kind)
      ? []
      : [shorten(detail ? `${kind}: ${detail}` : kind, 80)]
    const lines = [title, ...action, ...notes.filter(({ about }) => about !== 'until').map(inEnglish)]
    const [open, close] = SHAPES[kind] ?? ['[', ']']
    const own = names.get(id)
    return [
      // Mermaid leaves room for one line of a subgraph's title.
      ...(inside.has(id)
        ? [`subgraph ${own}[${labelOf([lines.join(' · ')])}]`, ...indented(blockOf(id)), 'end']
        : [`${own}${open}${labelOf(lines)}${close}`]),
      ...(into.get(id) ?? []).map(({ from }) => `${names.get(from)} --> ${own}`),
      ...notes.flatMap((note) =>
        note.about === 'until' || note.about === 'foreach'
          ? `${own} -.->|${labelOf([note.about === 'until' ? inEnglish(note) : 'Next item'])}| ${own}`
          : [],
      ),
    ]
  }

  const blockOf = (parent?: string): string[] => (inside.get(parent) ?? []).flatMap(draw)
  return ['flowchart TD', ...indented(blockOf())].join('\n')
}

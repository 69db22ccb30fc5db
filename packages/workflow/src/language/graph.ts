import type { Bundle } from './bundle.ts'
import { type DiagramNode, diagramOf } from './diagram.ts'
import type { WorkflowFile } from './schema.ts'
import { inEnglish, isLoop, type Note } from './step-notes.ts'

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

const isUntil = ({ about }: Note): boolean => about === 'until'

/** Mermaid draws only one arrow from a box to itself, so a step with both loops has one label for both. */
const wayBackOf = (loops: Note[]): string => labelOf(loops.map((loop) => (isUntil(loop) ? 'Next round' : 'Next item')))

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
  const awaited = new Set(links.map(({ from }) => from))

  /**
   * Mermaid leaves room for one line of a subgraph's title, and hides the label of an arrow from a subgraph to itself.
   * So what a group says is in a box before its steps, and its way back starts from a box after them.
   */
  function contentOf({ id, notes }: DiagramNode): string[] {
    const steps = inside.get(id) ?? []
    const [head, tail] = [`before_${names.get(id)}`, `after_${names.get(id)}`]
    const loops = notes.filter(isLoop)
    const before = notes.filter((note) => !isUntil(note)).map(inEnglish)
    const after = notes.filter(isUntil).map(inEnglish)
    const lines = blockOf(id)
    if (notes.length > 0) {
      lines.unshift(`${head}[/${labelOf(before.length > 0 ? before : ['Each round'])}/]`)
      for (const step of steps) if (!into.has(step.id)) lines.push(`${head} --> ${names.get(step.id)}`)
    }
    if (loops.length > 0) {
      lines.push(`${tail}[/${labelOf(after.length > 0 ? after : ['The item is done'])}/]`)
      for (const step of steps) if (!awaited.has(step.id)) lines.push(`${names.get(step.id)} --> ${tail}`)
      lines.push(`${tail} -.->|${wayBackOf(loops)}| ${head}`)
    }
    return ['direction TB', ...lines]
  }

  function draw(node: DiagramNode): string[] {
    const { id, name, kind, detail, notes } = node
    const title = name ?? (kind === 'finally' ? kind : id.slice(id.lastIndexOf('.') + 1))
    const action = ['steps', 'finally', 'require'].includes(kind) ? [] : [detail ? `${kind}: ${detail}` : kind]
    const [open, close] = SHAPES[kind] ?? ['[', ']']
    const own = names.get(id)
    const arrows = (into.get(id) ?? []).map(({ from }) => `${names.get(from)} --> ${own}`)
    if (inside.has(id))
      return [
        `subgraph ${own}[${labelOf([[title, ...action].join(' · ')])}]`,
        ...indented(contentOf(node)),
        'end',
        ...arrows,
      ]
    const loops = notes.filter(isLoop)
    return [
      `${own}${open}${labelOf([title, ...action, ...notes.map(inEnglish)])}${close}`,
      ...arrows,
      ...(loops.length > 0 ? [`${own} -.->|${wayBackOf(loops)}| ${own}`] : []),
    ]
  }

  const blockOf = (parent?: string): string[] => (inside.get(parent) ?? []).flatMap(draw)
  return ['flowchart TD', ...indented(blockOf())].join('\n')
}

import { shorten } from '@crystra/host-kit/text'
import { planOf, type Step } from './plan.ts'
import type { StepKind } from './names.ts'
import type { WorkflowFile } from './schema.ts'

export interface DiagramNode {
  /** The step's path, less any loop's index. */
  id: string
  name?: string
  kind: StepKind
  detail: string
}

export interface Diagram {
  nodes: DiagramNode[]
  links: { from: string; to: string; label?: string }[]
}

function detailOf({ file }: Step, clean: (text: string) => string): string {
  const controls = (['foreach', 'until', 'if'] as const).filter((key) => file[key] !== undefined)
  const action =
    file.run ??
    file.tool ??
    file.file ??
    file.change ??
    file.workflow ??
    file.agent?.prompt ??
    file.gate?.prompt ??
    file.stop ??
    file.fail ??
    file.message
  return shorten(
    [
      ...controls,
      clean(action ?? '')
        .trim()
        .split('\n', 1)[0],
    ]
      .filter(Boolean)
      .join(' · '),
    160,
  )
}

/** What a step waits for, less what one of those waits for in turn: drawn, that would only be clutter. */
function nearestOf(steps: Step[]): Map<string, string[]> {
  const byId = new Map(steps.map((step, index) => [step.id, { ...step, bit: 1n << BigInt(index) }]))
  const known = new Map<string, bigint>()
  function earlier(id: string): bigint {
    if (!known.has(id))
      known.set(
        id,
        (byId.get(id)?.waitsFor ?? []).reduce((all, other) => all | earlier(other) | (byId.get(other)?.bit ?? 0n), 0n),
      )
    return known.get(id) ?? 0n
  }
  return new Map(
    steps.map(({ id, waitsFor }) => {
      const implied = waitsFor.reduce((all, other) => all | earlier(other), 0n)
      return [id, waitsFor.filter((other) => !(implied & (byId.get(other)?.bit ?? 0n)))]
    }),
  )
}

/** A group leads to its own first steps, and what waits for it follows its last ones. `clean` sees a text before it is cut. */
export function diagramOf(file: WorkflowFile, clean = (text: string) => text): Diagram {
  const diagram: Diagram = { nodes: [], links: [] }
  function add(steps: Step[], prefix: string, above: string[], label?: string): string[] {
    const exits = new Map<string, string[]>()
    for (const step of steps) {
      const id = prefix + step.id
      const { name } = step.file
      diagram.nodes.push({ id, ...(name && { name: clean(name) }), kind: step.kind, detail: detailOf(step, clean) })
      exits.set(step.id, step.children.length > 0 ? add(step.children, `${id}.`, [id]) : [id])
    }
    const awaited = new Set(steps.flatMap(({ waitsFor }) => waitsFor))
    for (const [id, waitsFor] of nearestOf(steps)) {
      const to = prefix + id
      if (waitsFor.length === 0) for (const from of above) diagram.links.push({ from, to, label })
      for (const other of waitsFor) for (const from of exits.get(other) ?? []) diagram.links.push({ from, to })
    }
    return steps.flatMap(({ id }) => (awaited.has(id) ? [] : (exits.get(id) ?? [])))
  }
  const plan = planOf(file)
  add(plan.finally, '', add(plan.steps, '', []), 'finally')
  return diagram
}

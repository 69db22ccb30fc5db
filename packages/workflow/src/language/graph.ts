import { shorten } from '@crystra/host-kit/text'
import { planOf, type Step } from './plan.ts'
import type { StepKind } from './names.ts'
import type { WorkflowFile } from './schema.ts'

const SHAPES: Partial<Record<StepKind, [string, string]>> = {
  agent: ['([', '])'],
  gate: ['{{', '}}'],
  workflow: ['[[', ']]'],
  set: ['(', ')'],
  stop: ['>', ']'],
  fail: ['>', ']'],
  require: ['>', ']'],
}

/** The workflow as a Mermaid flowchart. */
export function toMermaid(file: WorkflowFile): string {
  const plan = planOf(file)
  const cleanUp = plan.finally.length > 0 ? subgraph('finally', 'finally', block(plan.finally, 'finally')) : []
  return ['flowchart TD', ...[...block(plan.steps, 'step'), ...cleanUp].map((line) => `  ${line}`)].join('\n')
}

function block(steps: Step[], prefix: string): string[] {
  const nodes = steps.flatMap((step) => {
    const node = `${prefix}_${step.id}`
    if (step.kind === 'steps') return subgraph(node, label(step), block(step.children, `${node}_`))
    const [open, close] = SHAPES[step.kind] ?? ['[', ']']
    return `${node}${open}"${label(step)}"${close}`
  })
  const edges = steps.flatMap(({ id, waitsFor }) => waitsFor.map((other) => `${prefix}_${other} --> ${prefix}_${id}`))
  return [...nodes, ...edges]
}

function subgraph(node: string, title: string, lines: string[]): string[] {
  return [`subgraph ${node}["${title}"]`, ...lines.map((line) => `  ${line}`), 'end']
}

function label({ id, kind, file }: Step): string {
  const target =
    file.run?.trim().split('\n', 1)[0] ?? file.tool ?? file.file ?? file.change ?? file.workflow ?? file.require
  const controls = (['foreach', 'if', 'until'] as const).flatMap((key) => {
    const value = file[key]
    return value === undefined ? [] : `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`
  })
  const action = kind === 'steps' ? [] : [target ? `${kind}: ${target}` : kind]
  return [file.name ?? id, ...action, ...controls].map((line) => escapeLabel(shorten(line, 80))).join('<br/>')
}

function escapeLabel(text: string): string {
  return text.replace(/["#<>&`$%\\\n]/g, (char) => `#${char.charCodeAt(0)};`)
}

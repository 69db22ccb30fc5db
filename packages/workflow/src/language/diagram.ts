// The one model of a workflow's graph. Studio draws it, and `crystra graph` prints it as Mermaid.
import { isObject } from '@crystra/host-kit/json'
import { clip } from '@crystra/host-kit/text'
import { type Bundle, workflowIn } from './bundle.ts'
import { memoize } from './memoize.ts'
import type { StepKind } from './names.ts'
import { allSteps, planOf, type Step } from './plan.ts'
import type { WorkflowFile } from './schema.ts'
import { type Lines, linesIn, stepLinesIn } from './step-lines.ts'
import { type Note, notesOn } from './step-notes.ts'

export interface DiagramNode {
  /** The step's path, less any loop's index. */
  id: string
  /** The group, called workflow or `finally` block that it is in. */
  parent?: string
  name?: string
  kind: StepKind | 'finally'
  /** The beginning of its command, prompt, path or message. */
  detail: string
  notes: Note[]
  /** It always ends its workflow. */
  isFinal?: boolean
  /** Where it is written: a workflow among the diagram's `sources`, and the first and last line, counted from 1. */
  source?: { workflow: string; from: number; to: number }
}

export interface Diagram {
  /** Each comes after the node that it is in. */
  nodes: DiagramNode[]
  /** A link joins two nodes that have the same parent. */
  links: { from: string; to: string }[]
  /** The lines of each workflow's file, by the workflow's name. */
  sources: Record<string, string[]>
}

/** Sees each text before it is cut, so that it can take secrets out. */
type Clean = (text: string) => string

interface Surroundings {
  /** The workflows whose steps are drawn inside the steps that call them. */
  workflows?: Bundle['workflows']
  sources?: Record<string, string>
}

/** Calls within calls multiply, so once this many of their steps are drawn, a further call is one box. */
const MOST_CALLED_STEPS = 300
const LONGEST_DETAIL = 160
/** Half a condition explains nothing, so a note is cut only where it would fill the window. */
const LONGEST_NOTE = 600
/** The arguments that say what a tool call is about. Others are not shown, since one might be a password. */
const SUBJECTS = ['command', 'pattern', 'query', 'url', 'file_path', 'path']

/** A live run asks for its diagram at each change. */
const knownLinesIn = memoize(stepLinesIn, 20)

function callOf({ tool, with: given }: Step['file']): string | undefined {
  const subjects = SUBJECTS.map((key) => (isObject(given) ? given[key] : undefined))
  return tool && [tool, ...subjects.filter((value) => typeof value === 'string')].join(' ')
}

function detailOf({ file }: Step, clean: Clean): string {
  const value = typeof file.set === 'string' ? file.set : JSON.stringify(file.set)
  const action =
    file.run ?? callOf(file) ?? file.file ?? file.change ?? file.workflow ?? file.agent?.prompt ?? file.gate?.prompt
  const lines = clean(action ?? file.stop ?? file.fail ?? value ?? '')
    .trim()
    .split('\n')
  return clip(lines.length > 1 ? `${lines[0]} …` : lines.join(''), LONGEST_DETAIL)
}

const isFinal = ({ kind, file }: Step): boolean =>
  (kind === 'stop' || kind === 'fail') && file.if === undefined && file.foreach === undefined && !file.optional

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

export function diagramOf(
  main: WorkflowFile,
  clean: Clean = (text) => text,
  { workflows = {}, sources = {} }: Surroundings = {},
): Diagram {
  const diagram: Diagram = { nodes: [], links: [], sources: {} }
  const fit = (text: string): string =>
    clip(
      clean(text)
        .replace(/\s*\n\s*/g, ' ')
        .trim(),
      LONGEST_NOTE,
    )
  let calledSteps = 0

  function addSteps(steps: Step[], places: Lines[], workflow: string, prefix: string, parent?: string): void {
    for (const [index, step] of steps.entries()) {
      const id = prefix + step.id
      const { name, workflow: calledName } = step.file
      const place = places[index]
      diagram.nodes.push({
        id,
        ...(parent && { parent }),
        ...(name && { name: clean(name) }),
        kind: step.kind,
        detail: detailOf(step, clean),
        notes: [...notesOn(step.file, fit)],
        ...(isFinal(step) && { isFinal: true }),
        ...(place && { source: { workflow, from: place.from, to: place.to } }),
      })
      addSteps(step.children, place?.steps ?? [], workflow, `${id}.`, id)
      const called = calledName && Object.hasOwn(workflows, calledName) && workflows[calledName]
      if (called && calledSteps + allSteps(called).length <= MOST_CALLED_STEPS) {
        calledSteps += allSteps(called).length
        addWorkflow(called, id)
      }
    }
    for (const [id, waitsFor] of nearestOf(steps))
      for (const other of waitsFor) diagram.links.push({ from: prefix + other, to: prefix + id })
  }

  function addWorkflow(file: WorkflowFile, parent?: string): void {
    const { name: workflow } = file
    const prefix = parent ? `${parent}.` : ''
    const plan = planOf(file)
    const text = clean((Object.hasOwn(sources, workflow) && sources[workflow]) || '')
    const places = knownLinesIn(text)
    if (text) diagram.sources[workflow] = linesIn(text)
    addSteps(plan.steps, places.steps, workflow, prefix, parent)
    if (plan.finally.length === 0) return
    // No step's id can have brackets.
    const id = `${prefix}(finally)`
    const [first, last] = [places.finally[0], places.finally.at(-1)]
    diagram.nodes.push({
      id,
      ...(parent && { parent }),
      kind: 'finally',
      detail: '',
      notes: [{ text: 'Runs last, whatever the outcome', values: {} }],
      ...(first &&
        last && { source: { workflow, from: Math.min(first.from, last.from), to: Math.max(first.to, last.to) } }),
    })
    const awaited = new Set(plan.steps.flatMap(({ waitsFor }) => waitsFor))
    for (const step of plan.steps) if (!awaited.has(step.id)) diagram.links.push({ from: prefix + step.id, to: id })
    addSteps(plan.finally, places.finally, workflow, prefix, id)
  }

  addWorkflow(main)
  return diagram
}

/** The diagram of a loaded or frozen workflow, with the steps of those that it calls, and the source of each step. */
export const diagramWithSources = ({ bundle, sources }: { bundle: Bundle; sources: Record<string, string> }): Diagram =>
  diagramOf(workflowIn(bundle), undefined, { workflows: bundle.workflows, sources })

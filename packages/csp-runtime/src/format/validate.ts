import { describeProblems, type Problem } from '@crystra/host-kit/config'
import { describeFault, faultsIn } from '@crystra/host-kit/schema-faults'
import { Format } from 'typebox/format'
import { Compile } from 'typebox/schema'
import { CSPError, DEEPEST, isTooDeep } from './json.ts'
import { CSP_SCHEMA, type CSPState } from './schema.ts'

export interface Validation {
  errors: Problem[]
  /** References to ids that the state lacks. */
  warnings: Problem[]
}

/** Items with ids, and the field by which each refers to others. */
interface Graph {
  path: string
  field: string
  nodes: { id: string; links: string[] }[]
  mayLoop?: boolean
}

const SHOWN = 10

// Other programs also write a space before the time, and an offset such as +0100 or +01.
Format.Set('date-time', (text) =>
  Format.IsDateTime(
    text.replace(/\s/, 'T').replace(/([+-]\d\d)(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`),
  ),
)

/** A state may have many thousands of steps, which a compiled schema checks much faster. */
const shape = Compile(CSP_SCHEMA)

function graphsOf({ goal_stack, belief_set, plan_tree }: CSPState): Graph[] {
  return [
    {
      path: '/goal_stack',
      field: 'parent',
      nodes: goal_stack.map(({ id, parent }) => ({ id, links: parent ? [parent] : [] })),
    },
    {
      path: '/belief_set',
      field: 'contradicted_by',
      nodes: belief_set.map(({ id, contradicted_by = [] }) => ({ id, links: contradicted_by })),
      mayLoop: true,
    },
    {
      path: '/plan_tree/steps',
      field: 'depends_on',
      nodes: plan_tree.steps.map(({ id, depends_on = [] }) => ({ id, links: depends_on })),
    },
  ]
}

/** The ids of one cycle. What depends on nothing that is left is peeled off, so a long chain needs no deep stack. */
function cycleIn({ nodes }: Graph): string[] {
  const left = new Map(nodes.map(({ id }) => [id, new Set<string>()]))
  const dependents = Map.groupBy(
    nodes.flatMap(({ id, links }) => links.filter((link) => left.has(link)).map((link) => ({ id, link }))),
    ({ link }) => link,
  )
  for (const { id, link } of [...dependents.values()].flat()) left.get(id)?.add(link)
  const free = [...left].flatMap(([id, links]) => (links.size === 0 ? id : []))
  for (const done of free) {
    left.delete(done)
    for (const { id } of dependents.get(done) ?? [])
      if (left.get(id)?.delete(done) && left.get(id)?.size === 0) free.push(id)
  }
  const walked = new Set<string>()
  let [id] = left.keys()
  for (; id !== undefined && !walked.has(id); [id] = left.get(id) ?? []) walked.add(id)
  return id === undefined ? [] : [...[...walked].slice([...walked].indexOf(id)), id]
}

export function validateCsp(value: unknown): Validation {
  if (isTooDeep(value)) return { errors: [{ path: '/', message: `is nested more than ${DEEPEST} deep` }], warnings: [] }
  if (!shape.Check(value)) {
    const errors = faultsIn(CSP_SCHEMA, value).map((fault) => ({
      path: `/${fault.path.join('/')}`,
      message: describeFault(fault),
    }))
    return { errors, warnings: [] }
  }
  const { errors, warnings }: Validation = { errors: [], warnings: [] }
  for (const graph of graphsOf(value)) {
    const { path, field, nodes, mayLoop } = graph
    const places = new Map<string, number>()
    for (const [index, { id }] of nodes.entries()) {
      if (places.has(id)) errors.push({ path: `${path}/${index}/id`, message: `repeats the id "${id}"` })
      else places.set(id, index)
    }
    for (const [index, { links }] of nodes.entries())
      for (const link of links)
        if (!places.has(link))
          warnings.push({ path: `${path}/${index}/${field}`, message: `refers to "${link}", which is not here` })
    const cycle = mayLoop ? [] : cycleIn(graph)
    if (cycle[0] !== undefined)
      errors.push({
        path: `${path}/${places.get(cycle[0])}/${field}`,
        message: `makes a cycle: ${cycle.slice(0, SHOWN).join(' → ')}`,
      })
  }
  const steps = new Set(value.plan_tree.steps.map(({ id }) => id))
  for (const [index, { step }] of value.decision_trace.entries())
    if (step !== undefined && !steps.has(step))
      warnings.push({ path: `/decision_trace/${index}/step`, message: `refers to "${step}", which is not here` })
  return { errors, warnings }
}

export function requireValid(value: unknown): CSPState {
  const { errors } = validateCsp(value)
  if (errors.length > 0) throw new CSPError(`Not a valid CSP state: ${describeProblems(errors)}`)
  return value as CSPState
}

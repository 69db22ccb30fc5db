import { describeProblems, type Problem } from '@crystra/host-kit/config'
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv'
import { fullFormats } from 'ajv-formats/dist/formats.js'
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
let compiled: ValidateFunction<CSPState> | undefined

function toProblem({ instancePath, keyword, params, message = '' }: ErrorObject): Problem {
  if (keyword === 'required') return { path: `${instancePath}/${params.missingProperty}`, message: 'is missing' }
  const wanted = {
    enum: `one of ${params.allowedValues?.join(', ')}`,
    const: JSON.stringify(params.allowedValue),
    pattern: 'up to 80 letters, digits, _, - and ., not starting with . or -',
    format: 'a time such as 2026-01-31T09:30:00Z',
  }[keyword]
  return { path: instancePath || '/', message: wanted ? `must be ${wanted}` : message }
}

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
  compiled ??= new Ajv({ allErrors: true, formats: { 'date-time': fullFormats['date-time'] } }).compile<CSPState>(
    CSP_SCHEMA,
  )
  if (!compiled(value)) return { errors: (compiled.errors ?? []).map(toProblem), warnings: [] }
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
  if (errors.length > 0) throw new CSPError(`Not a valid CSP state: ${describeProblems(errors.slice(0, SHOWN))}`)
  return value as CSPState
}

import { isObject, type Json } from '@crystra/host-kit/json'
import { suggest } from '../suggest.ts'
import type { Reference } from '../expression/syntax.ts'
import type { Step } from '../plan.ts'
import type { WorkflowFile } from '../schema.ts'

/** What an expression may read at one place in a workflow. */
export interface Visible {
  file: WorkflowFile
  /** Blocks of steps, innermost first. */
  blocks: Map<string, Step>[]
  /** The names beyond those that every expression has. */
  variables: string[]
  /** The step whose `result` this is. */
  self?: Step
  /** The step whose `previous` this is. */
  loop?: Step
  inFinally?: boolean
}

const EVERYWHERE = ['inputs', 'steps', 'errors', 'run', 'resources']
const CEL_TYPES = ['int', 'uint', 'double', 'string', 'bool', 'bytes', 'list', 'map', 'null_type', 'type']
const WHERE_AVAILABLE: Record<string, string> = {
  item: 'on a step with "foreach"',
  index: 'on a step with "foreach" or "until"',
  previous: 'on a step with "until"',
  result: 'in "expect" and "until"',
  outputs: 'in "reply"',
}

export interface BadReference {
  message: string
  near: string
}

export function checkReference({ root, fields }: Reference, visible: Visible): BadReference | undefined {
  const { file, variables, self, loop } = visible
  const [name, ...rest] = fields
  const among = (known: string[], noun: string): BadReference | undefined =>
    name === undefined || known.includes(name)
      ? undefined
      : { near: name, message: `There is no ${noun} "${name}".${suggest(name, known)}` }

  if (CEL_TYPES.includes(root)) return undefined
  if (![...EVERYWHERE, ...variables].includes(root)) return { near: root, message: explainUnknown(root, visible) }
  if (root === 'inputs' || root === 'outputs') {
    const declared = file[root] ?? {}
    return Object.hasOwn(declared, name ?? '') ? undefined : among(Object.keys(declared), root.slice(0, -1))
  }
  if (root === 'resources') return among(file.resources ?? [], 'resource')
  if (root === 'run')
    return among(['id', 'startedAt', 'timeZone', 'changedFiles', ...(visible.inFinally ? ['status'] : [])], 'run field')
  if (root === 'result' && self) return checkFields(self, fields)
  if (root === 'previous' && loop) return checkFields(loop, fields)
  if (root !== 'steps' && root !== 'errors') return undefined

  if (name === undefined) return { near: root, message: `Name one step, as in ${root}.ID.` }
  const step = visible.blocks.find((block) => block.has(name))?.get(name)
  if (!step) return among(visibleIds(visible), 'step')
  if (root === 'errors') {
    const message = `errors.${name} is never set, because "${name}" is not optional.`
    return step.file.optional || visible.inFinally ? undefined : { near: name, message }
  }
  return checkResult(step, rest)
}

function visibleIds({ blocks }: Visible): string[] {
  return blocks.flatMap((block) => [...block.keys()])
}

function explainUnknown(root: string, visible: Visible): string {
  if (Object.hasOwn(WHERE_AVAILABLE, root)) return `"${root}" exists only ${WHERE_AVAILABLE[root]}.`
  if (root === 'secrets' || root === 'env') return `There is no "${root}" here. A command reads a variable as "$NAME".`
  if (Object.hasOwn(visible.file.inputs ?? {}, root)) return `Unknown name "${root}". Did you mean "inputs.${root}"?`
  if (visibleIds(visible).includes(root)) return `Unknown name "${root}". Did you mean "steps.${root}"?`
  return `Unknown name "${root}".${suggest(root, [...EVERYWHERE, ...visible.variables])}`
}

function checkResult(step: Step, fields: string[]): BadReference | undefined {
  const [field] = fields
  if (step.file.foreach === undefined || field === undefined) return checkFields(step, fields)
  return {
    near: field,
    message: `"${step.id}" has "foreach", so its result is a list. Use [0], or .map(r, r.${field}).`,
  }
}

const fieldsByStep = new WeakMap<Step, Map<string, Step | undefined> | undefined>()

/** Each field of a result, with the step inside a group that gives it. Kept, since a large group is read many times. */
function knownFields(step: Step): Map<string, Step | undefined> | undefined {
  if (!fieldsByStep.has(step)) {
    const fields = fieldsOf(step)
    fieldsByStep.set(step, fields && new Map(fields.map((field, index) => [field, step.children[index]])))
  }
  return fieldsByStep.get(step)
}

function checkFields(step: Step, [field, ...rest]: string[]): BadReference | undefined {
  const known = knownFields(step)
  if (field === undefined || known === undefined) return undefined
  const child = known.get(field)
  if (child) return checkResult(child, rest)
  if (known.has(field)) return undefined
  return { near: field, message: `The result of "${step.id}" has no "${field}".${suggest(field, [...known.keys()])}` }
}

/** The fields of one result, where the file alone says what they are. */
function fieldsOf({ kind, file, children }: Step): string[] | undefined {
  const keysOf = (value: Json | undefined): string[] | undefined => (isObject(value) ? Object.keys(value) : undefined)
  if (kind === 'run') return ['stdout', 'stderr', 'exitCode']
  if (kind === 'file') return ['exists', 'text']
  if (kind === 'change') return ['path', 'changed']
  if (kind === 'gate') return ['approved', 'by', 'at', 'comment', 'inputs']
  if (kind === 'steps') return children.map(({ id }) => id)
  if (kind === 'set') return keysOf(file.set)
  if (!file.agent) return undefined
  const { output } = file.agent
  if (!output) return ['text']
  const isOpen = ['additionalProperties', 'patternProperties', 'allOf', 'anyOf', 'oneOf', '$ref'].some(
    (key) => output[key],
  )
  return isOpen ? undefined : keysOf(output.properties)
}

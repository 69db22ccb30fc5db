import { isAbsolute, resolve } from 'node:path'
import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { UsageError } from '@crystra/host-kit/errors'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import { DOMAIN, MODES } from '../config/sandbox.ts'
import { LARGEST_BUDGET, SMALLEST_BUDGET } from '../config/schema.ts'
import type { TemplateSpec, ToolSpec, WorkspaceSpec } from './types.ts'

/** Things of one kind, by name. */
export class Shelf<Item> extends Map<string, Item> {
  /** Counts the changes. */
  revision = 0

  /** Gives the way to take it off again. */
  add(kind: string, name: string, item: Item): () => void {
    if (this.has(name)) throw new UsageError(`The ${kind} "${name}" is registered already. Give this one another name.`)
    this.set(name, item)
    this.revision++
    return () => {
      this.delete(name)
      this.revision++
    }
  }
}

const NAME = { type: 'string', pattern: '^[A-Za-z0-9_-]{1,64}$' }
const BYTES = { type: 'integer', minimum: SMALLEST_BUDGET, maximum: LARGEST_BUDGET }

const TOOL = {
  type: 'object',
  required: ['name', 'description', 'schema', 'handler'],
  properties: {
    name: NAME,
    description: { type: 'string' },
    schema: { type: 'object', required: ['type'], properties: { type: { enum: ['object'] } } },
    isStateChanging: { type: 'boolean' },
    returnBudget: {
      ...BYTES,
      type: ['integer', 'object'],
      properties: { maxBytes: BYTES, fields: { type: 'array', items: { type: 'string' } } },
    },
    timeout: { type: 'integer', minimum: 1, maximum: 2 ** 31 - 1 },
  },
}

const TEMPLATE = {
  type: 'object',
  required: ['name', 'match', 'plan'],
  properties: {
    name: { type: 'string', minLength: 1 },
    plan: {
      type: 'array',
      minItems: 1,
      items: { type: 'object', required: ['tool'], properties: { tool: { type: 'string' } } },
    },
  },
}

const WORKSPACE = {
  type: 'object',
  required: ['profile', 'root'],
  additionalProperties: false,
  properties: {
    profile: NAME,
    root: { type: 'string' },
    networkAllowlist: { type: 'array', items: DOMAIN },
    permissionMode: { enum: MODES },
    envPrefix: { type: 'string', pattern: '^[A-Za-z_]\\w*$' },
    trusted: { type: 'boolean' },
  },
}

function requireShape(kind: string, schema: object, spec: unknown): void {
  const problems = problemsIn(schema, spec)
  if (problems.length > 0) throw new UsageError(`Cannot register the ${kind}: ${describeProblems(problems)}.`)
}

export function checkTool(spec: ToolSpec): void {
  requireShape('tool', TOOL, spec)
  if (typeof spec.handler !== 'function') throw new UsageError('Cannot register the tool: handler must be a function.')
}

export function checkTemplate(spec: TemplateSpec): void {
  requireShape('template', TEMPLATE, spec)
  if (typeof spec.match !== 'function' && !(spec.match instanceof RegExp))
    throw new UsageError('Cannot register the template: match must be a function or a RegExp.')
}

/** Gives it with its real root. */
export function checkWorkspace(spec: WorkspaceSpec, others: WorkspaceSpec[]): WorkspaceSpec {
  requireShape('workspace', WORKSPACE, spec)
  if (!isAbsolute(spec.root)) throw new UsageError('Cannot register the workspace: root must be an absolute path.')
  const root = realPathOf(resolve(spec.root))
  const overlap = others.find((other) => isInside(root, other.root) || isInside(other.root, root))
  if (overlap)
    throw new UsageError(
      `Cannot register the workspace: ${root} overlaps the root of "${overlap.profile}". Choose a folder that neither holds that one nor lies in it.`,
    )
  return { ...spec, root }
}

export async function matches({ match }: TemplateSpec, input: string): Promise<boolean> {
  return match instanceof RegExp ? input.search(match) >= 0 : Boolean(await match(input))
}

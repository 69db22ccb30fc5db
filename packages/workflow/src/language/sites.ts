import { isObject, type Json } from '@crystra/host-kit/json'
import { compileExpression, type Expression } from './expression/expression.ts'
import type { Reference } from './expression/syntax.ts'
import { compileTemplate, OPEN } from './expression/template.ts'
import type { Path } from './problem.ts'
import type { StepFile } from './schema.ts'

/** A string in a workflow that holds expressions. Its path starts at the step or the top-level key. */
export interface Site {
  path: Path
  source: string
  form: 'condition' | 'text'
}

export function sitesIn(value: Json | undefined, path: Path): Site[] {
  if (typeof value === 'string') return value.includes(OPEN) ? [{ path, source: value, form: 'text' }] : []
  if (Array.isArray(value)) return value.flatMap((item, index) => sitesIn(item, [...path, index]))
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => sitesIn(item, [...path, key])) : []
}

const CONDITION_KEYS = ['if', 'until', 'expect', 'require'] as const
const TEXT_KEYS = [
  'foreach',
  'run',
  'env',
  'cwd',
  'stdin',
  'with',
  'file',
  'change',
  'edits',
  'set',
  'stop',
  'fail',
  'message',
] as const

/** A step's own sites, without those of the steps inside it. */
export function sitesOf(step: StepFile): Site[] {
  const sites: Site[] = []
  for (const key of CONDITION_KEYS) {
    const source = step[key]
    if (typeof source === 'string') sites.push({ path: [key], source, form: 'condition' })
  }
  for (const key of TEXT_KEYS) if (step[key] !== undefined) sites.push(...sitesIn(step[key], [key]))
  if (step.agent) sites.push(...sitesIn(step.agent.prompt, ['agent', 'prompt']))
  if (step.gate) {
    sites.push(...sitesIn(step.gate.prompt, ['gate', 'prompt']), ...sitesIn(step.gate.evidence, ['gate', 'evidence']))
  }
  return sites
}

export function expressionsAt({ source, form }: Site): Expression[] {
  return form === 'condition' ? [compileExpression(source)] : compileTemplate(source).expressions
}

/** What the sites read. One that does not compile reads nothing here; the checks report it. */
export function referencesAt(sites: Site[]): Reference[] {
  return sites.flatMap((site) => {
    try {
      return expressionsAt(site).flatMap(({ references }) => references)
    } catch {
      return []
    }
  })
}

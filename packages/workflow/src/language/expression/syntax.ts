import type { ASTNode } from '@marcbachmann/cel-js'

/** A name that an expression reads, with the fields after it: `steps.log.stdout`. */
export interface Reference {
  root: string
  fields: string[]
  /** Inside `has(…)` or after `.?`, where a missing value is no error. */
  probed: boolean
}

export const ORDERINGS = new Set(['sortBy', 'minBy', 'maxBy'])
const COMPREHENSIONS = new Set(['all', 'exists', 'exists_one', 'map', 'filter', 'bind', ...ORDERINGS])

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value' || node.op === 'id') return []
  return [node.args].flat(3).filter((arg): arg is ASTNode => typeof arg === 'object')
}

/** A macro that gives a name to each item, as `list.map(x, …)` does, or to one value, as `cel.bind(x, …)` does. */
export interface Loop {
  name: string
  receiver: ASTNode
  variable: string
  body: ASTNode[]
}

export function loopOf(node: ASTNode): Loop | undefined {
  if (node.op !== 'rcall' || !COMPREHENSIONS.has(node.args[0])) return undefined
  const [name, receiver, [variable, ...body]] = node.args
  return variable?.op === 'id' && body.length > 0 ? { name, receiver, variable: variable.args, body } : undefined
}

/** The parts of a loop that do not see its variable, and those that do. */
function partsOf({ name, receiver, body }: Loop): [outside: ASTNode[], inside: ASTNode[]] {
  return name === 'bind' ? [[receiver, ...body.slice(0, 1)], body.slice(1)] : [[receiver], body]
}

const namesByNode = new WeakMap<ASTNode, ReadonlySet<string>>()

/** All that a part's value depends on: its variables, and each step that it reads, as `steps.ID` or `errors.ID`. */
export function namesIn(node: ASTNode): ReadonlySet<string> {
  const names = namesByNode.get(node) ?? new Set(findNames(node))
  namesByNode.set(node, names)
  return names
}

function findNames(node: ASTNode): string[] {
  if (node.op === 'id') return node.args === 'cel' || node.args === 'optional' ? [] : [node.args]
  if (node.op === '.' && node.args[0].op === 'id' && /^(?:steps|errors)$/.test(node.args[0].args))
    return [`${node.args[0].args}.${node.args[1]}`]
  const all = (parts: ASTNode[]): string[] => parts.flatMap((part) => [...namesIn(part)])
  const loop = loopOf(node)
  if (!loop) return all(childrenOf(node))
  const [outside, inside] = partsOf(loop)
  return [...all(outside), ...all(inside).filter((name) => name.split('.')[0] !== loop.variable)]
}

export function referencesOf(
  node: ASTNode,
  bound: readonly string[] = ['cel', 'optional'],
  probed = false,
): Reference[] {
  const chain = readChain(node)
  if (chain) return bound.includes(chain.root) ? [] : [{ ...chain, probed: probed || chain.probed }]
  const loop = loopOf(node)
  if (loop) {
    const [outside, inside] = partsOf(loop)
    return [
      ...outside.flatMap((part) => referencesOf(part, bound)),
      ...inside.flatMap((part) => referencesOf(part, [...bound, loop.variable])),
    ]
  }
  const isProbe = node.op === 'call' && node.args[0] === 'has'
  return childrenOf(node).flatMap((child) => referencesOf(child, bound, isProbe))
}

function readChain(node: ASTNode): Reference | undefined {
  if (node.op === 'id') return { root: node.args, fields: [], probed: false }
  if (node.op !== '.' && node.op !== '.?' && node.op !== '[]' && node.op !== '[?]') return undefined
  const [target, key] = node.args
  const field = typeof key === 'string' ? key : key.op === 'value' ? key.args : undefined
  const head = typeof field === 'string' ? readChain(target) : undefined
  return (
    head && { root: head.root, fields: [...head.fields, String(field)], probed: head.probed || node.op.includes('?') }
  )
}

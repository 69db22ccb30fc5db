import type { ASTNode } from '@marcbachmann/cel-js'

/** A name that an expression reads, with the fields after it: `steps.log.stdout`. */
export interface Reference {
  root: string
  fields: string[]
  /** Inside `has(…)` or after `.?`, where a missing value is no error. */
  probed: boolean
}

const ORDERINGS = new Set(['sortBy', 'minBy', 'maxBy'])
const COMPREHENSIONS = new Set(['all', 'exists', 'exists_one', 'map', 'filter', 'bind', ...ORDERINGS])

/** The library's functions that can give a wrong value. Ours have the same name with "_" after it. */
const REPLACED = /^(?:matches|join|int|double|substring|indexOf|lastIndexOf|split|lowerAscii|upperAscii)$/
/** The library's functions that take more than they should, each with our check of its argument. */
const ARGUMENT_CHECKS = new Map(Object.entries({ bytes: 'whole_', timestamp: 'instant_', duration: 'span_' }))
const ARITHMETIC = new Set(['+', '-', '*', '/', '%'])

const ownName = (name: string): string => (REPLACED.test(name) ? `${name}_` : name)

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value' || node.op === 'id') return []
  return [node.args].flat(3).filter((arg): arg is ASTNode => typeof arg === 'object')
}

export function referencesOf(
  node: ASTNode,
  bound: readonly string[] = ['cel', 'optional'],
  probed = false,
): Reference[] {
  const chain = readChain(node)
  if (chain) return bound.includes(chain.root) ? [] : [{ ...chain, probed: probed || chain.probed }]
  if (node.op === 'rcall' && COMPREHENSIONS.has(node.args[0])) {
    const [, receiver, [variable, ...body]] = node.args
    if (variable?.op === 'id' && body.length > 0) {
      const inner = body.flatMap((part) => referencesOf(part, [...bound, variable.args]))
      return [...referencesOf(receiver, bound), ...inner]
    }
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

/**
 * The expression in the CEL that is evaluated. The library's `matches` backtracks, it has no ordering macros, and it
 * is stricter about types than JSON data allows: in lists and in the branches of `?:`.
 */
export function lower(node: ASTNode): string {
  const list = (nodes: ASTNode[]): string => nodes.map(lower).join(', ')
  switch (node.op) {
    case 'value':
      return node.input.slice(node.start, node.end)
    case 'id':
      return node.args
    case '.':
    case '.?':
      return `${lower(node.args[0])}${node.op}${node.args[1]}`
    case '[]':
    case '[?]':
      return `${lower(node.args[0])}${node.op.slice(0, -1)}${lower(node.args[1])}]`
    case 'call': {
      const [name, args] = node.args
      const check = args.length === 1 && ARGUMENT_CHECKS.get(name)
      return check ? `${name}(${check}(${list(args)}))` : `${ownName(name)}(${list(args)})`
    }
    case 'rcall': {
      const [name, receiver, args] = node.args
      const parts = args.map(lower)
      const [variable, key] = parts
      if (ORDERINGS.has(name) && key) return `${name}_(${lower(receiver)}.map(${variable}, [${key}, ${variable}]))`
      return `${lower(receiver)}.${ownName(name)}(${parts.join(', ')})`
    }
    case 'list':
      return `dyn([${list(node.args)}])`
    case 'map':
      return `{${node.args.map(([key, value]) => `${lower(key)}: ${lower(value)}`).join(', ')}}`
    case '?:':
      return `(${lower(node.args[0])} ? dyn(${lower(node.args[1])}) : dyn(${lower(node.args[2])}))`
    case '==':
    case '!=':
      return `(${comparedWith(node.args[0], node.args[1])} ${node.op} ${comparedWith(node.args[1], node.args[0])})`
    case '!_':
    case '-_':
      return `(${node.op[0]}${lower(node.args)})`
    default:
      return `${ARITHMETIC.has(node.op) ? 'finite_' : ''}(${lower(node.args[0])} ${node.op} ${lower(node.args[1])})`
  }
}

/** One side of an equality. Where the other is a number or a boolean as written, this one must not be the text of it. */
function comparedWith(side: ASTNode, other: ASTNode): string {
  const isConstant = other.op === 'value' && /^(?:bigint|number|boolean)$/.test(typeof other.args)
  return isConstant ? `comparable_(${lower(side)}, ${lower(other)})` : lower(side)
}

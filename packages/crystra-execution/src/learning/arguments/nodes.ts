// Small questions about the nodes of a parsed expression.
import type { childrenOf } from '@crystra/workflow/language/expression/syntax'

export type Node = Parameters<typeof childrenOf>[0]

const LIST_FUNCTIONS = new Set('captureAll distinct filter flatten items lines map sort sortBy split take'.split(' '))

/** `lines(text)` and `text.lines()` are the same call. */
export function callOf(node: Node): { name: string; args: Node[] } | undefined {
  if (node.op === 'call') return { name: node.args[0], args: node.args[1] }
  return node.op === 'rcall' ? { name: node.args[0], args: [node.args[1], ...node.args[2]] } : undefined
}

export const textIn = (node: Node | undefined): string | undefined =>
  node?.op === 'value' && typeof node.args === 'string' ? node.args : undefined

export function numberIn(node: Node | undefined): number | undefined {
  if (node?.op === '-_') {
    const size = numberIn(node.args)
    return size && -size
  }
  return node?.op === 'value' && ['number', 'bigint'].includes(typeof node.args) ? Number(node.args) : undefined
}

/** Whether a part is sure to be an int. A division of two of those drops the remainder. */
export function isWhole(node: Node): boolean {
  if (node.op === 'value') return typeof node.args === 'bigint'
  if (node.op === '+' || node.op === '-' || node.op === '*' || node.op === '/' || node.op === '%')
    return node.args.every(isWhole)
  return ['int', 'size', 'indexOf', 'lastIndexOf'].includes(callOf(node)?.name ?? '')
}

/** Whether a part is sure to be a list, so that `+` joins and does not add. */
export function isList(node: Node): boolean {
  if (node.op === '+') return node.args.some(isList)
  return node.op === 'list' || LIST_FUNCTIONS.has(callOf(node)?.name ?? '')
}

/** Splits `a.b["c"]` into the node `a` and the fields after it. */
export function fieldsOf(node: Node): { base: Node; fields: string[] } {
  if (node.op !== '.' && node.op !== '.?' && node.op !== '[]') return { base: node, fields: [] }
  const [target, key] = node.args
  const field = typeof key === 'string' ? key : textIn(key)
  if (field === undefined) return { base: node, fields: [] }
  const { base, fields } = fieldsOf(target)
  return { base, fields: [...fields, field] }
}

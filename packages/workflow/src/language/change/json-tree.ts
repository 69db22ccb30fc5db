import { isObject, type Json } from '@crystra/host-kit/json'
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { ValueError } from '../value-error.ts'
import type { Data, Entry, Tree } from './tree.ts'

function entryOf(node: Node): Entry {
  const [key, value] = node.type === 'property' ? (node.children ?? []) : []
  if (!key || !value) return { start: node.offset, keyEnd: node.offset, tree: treeOf(node) }
  return { key: key.value as string, start: key.offset, keyEnd: key.offset + key.length, tree: treeOf(value) }
}

function treeOf(node: Node): Tree {
  const kind = node.type === 'object' ? 'mapping' : node.type === 'array' ? 'list' : 'scalar'
  return {
    kind,
    start: node.offset,
    end: node.offset + node.length,
    isBracketed: kind !== 'scalar',
    entries: () => (node.children ?? []).map(entryOf),
    value: () => getNodeValue(node) as Json,
  }
}

function inline(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`
  const pairs = isObject(value) ? Object.entries(value).map(([key, item]) => `${inline(key)}: ${inline(item)}`) : []
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : JSON.stringify(value)
}

/** Reads JSON, with or without comments and trailing commas. */
export function readJson(text: string): Data {
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error || !root) {
    const line = text.slice(0, error?.offset).split('\n').length
    const cause = error ? printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&') : 'no value'
    throw new ValueError(`not valid JSON (line ${line}: ${cause.toLowerCase()})`)
  }
  const unit = /^[ \t]+(?=["[{])/m.exec(text)?.[0] ?? '  '
  const isOneLine = (tree?: Tree): boolean =>
    tree !== undefined && tree.entries().length > 0 && !text.slice(tree.start, tree.end).includes('\n')
  return {
    text,
    roots: [treeOf(root)],
    inline,
    bare: inline,
    spread: (value, like) => (isOneLine(like) ? inline(value) : JSON.stringify(value, null, unit)),
  }
}

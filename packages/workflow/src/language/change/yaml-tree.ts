import type { Json } from '@crystra/host-kit/json'
import { Document, isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments, visit } from 'yaml'
import type { Node, Pair, ToStringOptions, YAMLSeq } from 'yaml'
import { ValueError } from '../value-error.ts'
import type { Data, Entry, Tree } from './tree.ts'

/** The offset after a node's last character, without the comments and blank lines that the parser gives it. */
function endOf(node: Node, text: string): number {
  const last: unknown = (isMap(node) || isSeq(node)) && !node.flow ? node.items.at(-1) : undefined
  const inner = isNode(last) ? last : ((last as Pair | undefined)?.value ?? (last as Pair | undefined)?.key)
  if (isNode(inner)) return endOf(inner, text)
  let end = node.range?.[1] ?? 0
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--
  return end
}

function dashesOf({ srcToken }: YAMLSeq): number[] {
  if (srcToken?.type !== 'block-seq') return []
  return srcToken.items.flatMap(({ start }) => start.find(({ type }) => type === 'seq-item-ind')?.offset ?? [])
}

function treeOf(node: Node, document: Document, text: string): Tree {
  const child = (inner: unknown): Tree => {
    if (isNode(inner)) return treeOf(inner, document, text)
    throw new ValueError('A key without a colon or a value is in the way. Edit it as text.')
  }
  const entries = (): Entry[] => {
    if (isMap(node)) {
      return node.items.map(({ key, value }) => {
        const { start, end } = child(key)
        return { key: isScalar(key) ? key.source : text.slice(start, end), start, keyEnd: end, tree: child(value) }
      })
    }
    if (!isSeq(node)) return []
    const dashes = dashesOf(node)
    return node.items.map(child).map((tree, index) => {
      const start = dashes[index] ?? tree.start
      return { start, keyEnd: start, tree }
    })
  }
  const end = endOf(node, text)
  return {
    kind: isMap(node) ? 'mapping' : isSeq(node) ? 'list' : isAlias(node) ? 'alias' : 'scalar',
    start: Math.min(node.range?.[0] ?? 0, end),
    end,
    isBracketed: (isMap(node) || isSeq(node)) && node.flow === true,
    entries,
    value: () => (isScalar(node) ? node.value : node.toJS(document)) as Json,
  }
}

const ONE_LINE = { blockQuote: false, doubleQuotedMinMultiLineLength: Infinity } as const

/** Text that an older reader would take for something else, such as "no" or "1:30", is quoted too. */
function write(value: Json, options: ToStringOptions): string {
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false })
  visit(document, {
    Scalar(_, scalar) {
      // Only double quotes can hold these on one line.
      const isOdd = /[\p{Cc}\u2028\u2029]/u.test(
        String(scalar.value).replaceAll(options.blockQuote === false ? '' : '\n', ''),
      )
      if (isOdd) scalar.type = 'QUOTE_DOUBLE'
    },
  })
  return document.toString({ lineWidth: 0, ...options }).replace(/\n$/, '')
}

/** How the file lays out its blocks. */
function layoutOf(text: string): ToStringOptions {
  const [, outer = '', inner = '  '] = /^( *)[^\s#-].*:\n(\1 +)[^\s#-]/m.exec(text) ?? []
  return { indent: Math.max(2, inner.length - outer.length), indentSeq: !/^( *)[^\s#-].*:\n\1- /m.test(text) }
}

/** A value as a block of lines, laid out as the rest of the text is. */
export function writeBlock(value: Json, text: string, blockQuote: boolean): string {
  // Text that ends in blank lines would take in those that follow it.
  const isQuoted = !blockQuote || /\\n\\n"|"\\n"/.test(JSON.stringify(value))
  return write(value, { ...layoutOf(text), ...(isQuoted && ONE_LINE) })
}

/** Reads the YAML that a text starts with, up to `length`. */
export function readYaml(text: string, length = text.length): Data {
  // The library's own check for repeated keys is quadratic.
  const options = { keepSourceTokens: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const
  const documents = parseAllDocuments(text.slice(0, length), options)
  const [error] = documents.flatMap(({ errors }) => errors)
  if (error) {
    throw new ValueError(`not valid YAML (line ${text.slice(0, error.pos[0]).split('\n').length}: ${error.message})`)
  }
  const scalar = (value: Json, like: Tree | undefined, isInBrackets: boolean): string => {
    const mark = like && typeof value === 'string' ? text[like.start] : undefined
    // People write a date bare, and mean a date.
    if (mark !== '"' && mark !== "'" && typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value)) return value
    const defaultStringType = mark === '"' ? 'QUOTE_DOUBLE' : mark === "'" ? 'QUOTE_SINGLE' : 'PLAIN'
    const style = { ...ONE_LINE, defaultStringType, flowCollectionPadding: false } as const
    if (isInBrackets || typeof value === 'object')
      return write([value], { ...style, collectionStyle: 'flow' }).slice(1, -1)
    return write([value], style).slice('- '.length)
  }
  return {
    text,
    roots: documents.flatMap((document) => {
      const { contents } = document
      return contents && !(isScalar(contents) && contents.value === null) ? treeOf(contents, document, text) : []
    }),
    inline: (value, like) => scalar(value, like, true),
    spread: (value, like) => scalar(value, like, true),
    bare: (value, like) => scalar(value, like, false),
  }
}

import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
} from 'yaml'

/** The first and last line of a part of a file, counted from 1, and those of the steps inside it. */
export interface Lines {
  from: number
  to: number
  steps: Lines[]
}

const COMMENT_OR_BLANK = /^\s*(?:#.*)?$/
/** A step's keys may begin on the line after its dash, or after its anchor. */
const DASH_ALONE = /^\s*-(?:\s+&\S+)?(?:\s+#.*|\s*)$/

export const linesIn = (text: string): string[] => text.replace(/^\uFEFF/, '').split(/\r?\n/)

/** The offset at which a node's last value ends. The library's own range may take in the next step's comments. */
function endOf(node: unknown): number {
  if (isPair(node)) return Math.max(endOf(node.key), endOf(node.value))
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1))
  return isNode(node) ? (node.range?.[1] ?? 0) : 0
}

/** The list under a key of a mapping, which may come through an alias or a merge key. */
function listUnder(key: string, given: unknown, document: Document): unknown[] {
  const node = isAlias(given) ? given.resolve(document) : given
  if (isSeq(node)) return node.items.map((item) => listUnder(key, item, document)).find(({ length }) => length) ?? []
  if (!isMap(node)) return []
  const valueOf = (name: string): unknown =>
    node.items.find((pair) => isScalar(pair.key) && pair.key.source === name)?.value
  const value = valueOf(key)
  const list = isAlias(value) ? value.resolve(document) : value
  return isSeq(list) ? list.items : listUnder(key, valueOf('<<'), document)
}

/** Finds each step of a workflow's file, with the comments above it and those that are indented under it. */
export function stepLinesIn(source: string): { steps: Lines[]; finally: Lines[] } {
  const lines = linesIn(source)
  const text = lines.join('\n')
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, logLevel: 'silent' })
  const lineAt = (number: number): string => lines[number - 1] ?? ''
  const indentAt = (number: number): number => lineAt(number).search(/\S/)

  function locate(items: unknown[]): Lines[] {
    let previousEnd = 0
    return items.map((item) => {
      // A step that is only an alias is shown where it is written out.
      const node = isAlias(item) ? item.resolve(document) : item
      let from = lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line
      let to = Math.max(from, lineCounter.linePos(endOf(node) - 1).line)
      const isAbove = (number: number): boolean => number > 0 && number !== previousEnd
      let dash = from - 1
      while (isAbove(dash) && COMMENT_OR_BLANK.test(lineAt(dash))) dash--
      if (isAbove(dash) && DASH_ALONE.test(lineAt(dash))) from = dash
      while (
        lineAt(to + 1)
          .trimStart()
          .startsWith('#') &&
        indentAt(to + 1) > indentAt(from)
      )
        to++
      while (isAbove(from - 1) && COMMENT_OR_BLANK.test(lineAt(from - 1))) from--
      while (from < to && indentAt(from) < 0) from++
      while (from < to && indentAt(to) < 0) to--
      if (node === item) previousEnd = to
      return { from, to, steps: locate(listUnder('steps', node, document)) }
    })
  }

  const under = (key: string): Lines[] =>
    document.errors.length > 0 ? [] : locate(listUnder(key, document.contents, document))
  return { steps: under('steps'), finally: under('finally') }
}

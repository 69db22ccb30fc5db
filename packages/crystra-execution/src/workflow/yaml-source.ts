import { isAlias, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import type { Document, Node, Scalar, YAMLError } from 'yaml'
import { messageOf } from '../errors.ts'
import type { Json } from '../json.ts'
import { formatBytes, LIMITS } from '../limits.ts'
import { type Finding, invalidFile, InvalidFileError, type Problem } from './problem.ts'

export interface YamlSource {
  data: Json
  /** Places where valid YAML does not say what its author meant. */
  traps: Problem[]
  locate(finding: Finding): Problem
}

type Report = (offset: number, message: string) => void

/** Reads one YAML document and keeps its positions. Throws when it cannot be read at all. */
export function readYaml(text: string, file: string): YamlSource {
  if (text.length > LIMITS.fileBytes) throw invalidFile(file, `The file is over ${formatBytes(LIMITS.fileBytes)}.`)
  const lineCounter = new LineCounter()
  // The library's own check for repeated keys is quadratic.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false })
  const problemAt = (offset: number, message: string): Problem => {
    const { line, col } = lineCounter.linePos(offset)
    return { file, line, column: col, message }
  }
  const [error] = document.errors
  if (error) throw new InvalidFileError([problemAt(error.pos[0], explainSyntax(error, text))])

  const traps: Problem[] = []
  visit(document, (_, node, ancestors) => {
    if (!isNode(node)) return
    const refusal = refuseShape(node, ancestors, document)
    if (refusal) throw new InvalidFileError([problemAt(node.range?.[0] ?? 0, refusal)])
    findTraps(node, ancestors, text, (offset, message) => traps.push(problemAt(offset, message)))
  })
  return {
    data: toData(document, file),
    traps,
    locate: (finding) => problemAt(offsetOf(finding, document, text), finding.message),
  }
}

function toData(document: Document, file: string): Json {
  try {
    return document.toJS({ maxAliasCount: LIMITS.yamlAliases }) as Json
  } catch (error) {
    const tooMany = messageOf(error).includes('Excessive alias count')
    throw invalidFile(file, tooMany ? `YAML aliases expand more than ${LIMITS.yamlAliases} times.` : messageOf(error))
  }
}

const TOO_DEEP = `The file nests more than ${LIMITS.yamlDepth} levels deep.`

function explainSyntax(error: YAMLError, text: string): string {
  if (error.code === 'RESOURCE_EXHAUSTION') return TOO_DEEP
  if (error.code === 'MULTIPLE_DOCS') return 'The file holds more than one YAML document. Remove the extra "---".'
  if (error.code === 'TAB_AS_INDENT') return 'YAML does not allow tabs for indentation. Use spaces.'
  const line = text.slice(text.lastIndexOf('\n', error.pos[0]) + 1).split('\n', 1)[0] ?? ''
  const needsQuotes = /\$\{\{|: .*: |[:-] ["'{[!]/.test(line)
  const advice = needsQuotes ? ' If this value is text, put all of it in quotes, or on the next line after "|".' : ''
  return `Invalid YAML: ${error.message}.${advice}`
}

function refuseShape(node: Node, ancestors: readonly unknown[], document: Document): string | undefined {
  if (isAlias(node) && ancestors.includes(node.resolve(document))) return `The alias *${node.source} contains itself.`
  if (isScalar(node) || ancestors.length < LIMITS.yamlDepth) return undefined
  return ancestors.filter(isNode).length >= LIMITS.yamlDepth ? TOO_DEEP : undefined
}

function findTraps(node: Node, ancestors: readonly unknown[], text: string, report: Report): void {
  const start = node.range?.[0] ?? 0
  if (node.tag && node.tag !== 'tag:yaml.org,2002:str') {
    const message = `YAML reads "${node.tag}" as a tag and drops it. Put the whole value in quotes.`
    report(Math.max(0, text.lastIndexOf('!', start)), message)
  }
  if (isMap(node)) {
    const seen = new Set<string>()
    for (const { key } of node.items) {
      if (!isScalar(key)) report(start, 'YAML reads {{ … }} as a mapping. Write ${{ … }}.')
      else if (seen.has(String(key.value))) report(key.range?.[0] ?? start, `The key "${key.source}" appears twice.`)
      else seen.add(String(key.value))
    }
  }
  if (isScalar(node) && node.type === 'PLAIN') findScalarTraps(node, keysAbove(ancestors), text, report)
}

function findScalarTraps(node: Scalar, keys: unknown[], text: string, report: Report): void {
  const [start = 0, end = 0] = node.range ?? []
  const source = node.source ?? ''
  const comment = /^[ \t]*(#.*)/.exec(text.slice(end, end + 500))?.[1] ?? ''
  if (/^#[{$\d]|\$\{\{/.test(comment) || (keys.at(-1) === 'match' && /^#\S|\{\w/.test(comment))) {
    report(text.indexOf('#', end), `YAML drops "${comment}" as a comment. Put the whole value in quotes.`)
  }
  // A variable's value is text, so 1.10 stays 1.10.
  if (keys.at(-2) === 'env' && !keys.includes('with') && !keys.includes('set') && source !== '') node.value = source
  if (typeof node.value !== 'number') return
  const losesDigits = /^[-+]?\d+$/.test(source) && !Number.isSafeInteger(node.value)
  if (losesDigits || /^[-+]?0\d/.test(source) || !Number.isFinite(node.value)) {
    report(start, `YAML reads ${source} as the number ${node.value}. Put it in quotes to keep it as written.`)
  }
}

function keysAbove(ancestors: readonly unknown[]): unknown[] {
  return ancestors.filter((above) => isPair(above)).map(({ key }) => (isScalar(key) ? key.value : undefined))
}

function offsetOf({ path, atKey, near }: Finding, document: Document, text: string): number {
  let node: unknown = document.contents
  let key: unknown
  for (const segment of path) {
    if (isAlias(node)) node = node.resolve(document)
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && String(item.key.value) === segment)
    const child = pair ? pair.value : isSeq(node) ? node.items[Number(segment)] : undefined
    if (child === undefined) break
    key = pair ? pair.key : undefined
    node = child ?? key
  }
  const target = atKey && key ? key : node
  const [start = 0, end = 0] = (isNode(target) && target.range) || []
  return start + Math.max(0, near ? text.slice(start, end).indexOf(near) : 0)
}

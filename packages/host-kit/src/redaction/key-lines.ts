import { LINE_NUMBER } from './lines.ts'
import type { Span } from './span.ts'

// PEM wraps at 64 and OpenSSH at 70. Before a line may stand its number, a file's name or a diff's sign.
const LINE = /(?<=^|[\s:])(?:[-+](?=.{64}\r?$|.{70}\r?$))?([A-Za-z\d+/=]{64}|[A-Za-z\d+/=]{70})\r?$/dgm
const PREFIX = /^(?:\s*|\s*(?:Line )?\d+[:\t -]\s*|\S+[:-]\d+[:-]\s*|\S+:)$/
const LAST_LINE = /(?<=^|[\s:])([A-Za-z\d+/=]{4,70})\r?\n[^\n]{0,200}?-----END [A-Z ]{0,20}PRIVATE KEY/dgm
const SHORT_LINE = new RegExp(
  String.raw`\r?\n(?:${LINE_NUMBER}|\d{1,9}:)?[ \t]{0,16}((?:[A-Za-z\d+/]{4}){1,17}[A-Za-z\d+/=]{0,4})\r?$`,
  'dmy',
)
// A script that returns what `read` or `grep` gave it shows each line as a JSON string.
const QUOTED_LINE = /(?<="(?:text|line)": ?"|[[,]"|^ {1,16}")([A-Za-z\d+/=]{64}|[A-Za-z\d+/=]{70})(?=")/dgm
const QUOTED_LAST_LINE =
  /"([A-Za-z\d+/=]{4,70})"(?:\},\{"number":\d+,"text":|,\s{0,20})"-----END [A-Z ]{0,20}PRIVATE KEY/dg
const ARMOUR = /-----(BEGIN|END) ([A-Z\d ]{1,40})-----/g

/** Certificates and public keys look the same, line for line. */
function publicBlocks(text: string): Span[] {
  const marks = [...text.matchAll(ARMOUR)]
  return marks.flatMap(({ 1: edge, 2: kind = '', index }, at): Span[] => {
    if (kind.includes('PRIVATE')) return []
    if (edge === 'BEGIN') return [[index, marks[at + 1]?.index ?? text.length]]
    return at === 0 ? [[0, index]] : []
  })
}

/** Lines of a private key whose first line is not in view: a later page, a search's matches, `tail`. */
export function findKeyLines(text: string): Span[] {
  const spans: Span[] = []
  let blocks: Span[] | undefined
  let block = 0
  const lines = [...text.matchAll(LINE), ...text.matchAll(QUOTED_LINE)].toSorted((a, b) => a.index - b.index)
  for (const { 1: line = '', index, indices } of lines) {
    const before = text.slice(Math.max(0, index - 200), index)
    const isMixed = /[G-Z]/.test(line) && /[g-z]/.test(line) && /[\d+/]|AAAA/.test(line)
    const standsAlone = before.endsWith('"') || PREFIX.test(before.slice(before.lastIndexOf('\n') + 1))
    if (!indices?.[1] || !isMixed || !standsAlone) continue
    blocks ??= publicBlocks(text)
    while ((blocks[block]?.[1] ?? Infinity) < index) block++
    if ((blocks[block]?.[0] ?? Infinity) <= index) continue
    SHORT_LINE.lastIndex = indices[1][1]
    const next = SHORT_LINE.exec(text)
    spans.push(indices[1])
    if (next?.indices?.[1] && /[A-Z=]/.test(next[1] ?? '')) spans.push(next.indices[1])
  }
  if (text.includes('PRIVATE KEY'))
    for (const { indices } of [...text.matchAll(LAST_LINE), ...text.matchAll(QUOTED_LAST_LINE)])
      if (indices?.[1]) spans.push(indices[1])
  return spans
}

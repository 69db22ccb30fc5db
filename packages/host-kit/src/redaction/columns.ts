import type { PlacedLabel } from './labels.ts'
import { LINE_NUMBER } from './lines.ts'
import type { Span } from './span.ts'
import { isSecret } from './values.ts'

const LONGEST_ROW = 2000
const RULE = new RegExp(String.raw`^(?:${LINE_NUMBER})?[-+|:= ]+\r?$`)
const AROUND_VALUE = new RegExp(String.raw`^(?:${LINE_NUMBER})?["\x60]?|["\x60]$`, 'g')

/** The secrets in the column that a label heads, in CSV, Markdown or a database's output, and where the table ends. */
export function findInColumn(text: string, label: PlacedLabel, before: string): { spans: Span[]; end: number } {
  const spans: Span[] = []
  const lineAt = (start: number): string => text.slice(start, start + LONGEST_ROW).split('\n', 1)[0] ?? ''
  const after = /^"? *([,;|\t]|\r?$)/m.exec(text.slice(label.end, label.end + 40))
  const divider = after?.index === 0 && (after[1]?.trim() || /([,;|\t])[ "]*[\w ]*$/.exec(before)?.[1])
  const header = divider ? before + lineAt(label.start) : ''
  if (!divider || !/^[\p{L}\d\s_,;|":.-]+[^,;]$/u.test(header)) return { spans, end: 0 }
  const [column, width] = [before.split(divider).length - 1, header.split(divider).length]
  let [start, end] = [label.start - before.length + header.length + 1, 0]
  for (let row; (row = lineAt(start)); end = start += row.length + 1) {
    if (RULE.test(row)) continue
    const cells = row.split(divider)
    if (cells.length !== width) break
    const cell = cells[column] ?? ''
    const value = cell.trim().replace(AROUND_VALUE, '')
    const at = start + cells.slice(0, column).join('').length + column + cell.lastIndexOf(value)
    if (isSecret(label, value, 'next')) spans.push([at, at + value.length])
  }
  return { spans, end }
}

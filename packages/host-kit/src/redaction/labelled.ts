// Finds a secret by a label near a value that looks like one, whatever the syntax between them.
import { isCode } from './bare-values.ts'
import { standsAmongCaptions } from './captions.ts'
import { findInColumn } from './columns.ts'
import { labelsIn, type PlacedLabel } from './labels.ts'
import { matchAt } from './lines.ts'
import type { Span } from './span.ts'
import { isSecret } from './values.ts'
import { REACH, Walk } from './walk.ts'

const DIGIT_IN_REACH = /[^\d\n]{0,160}(?:\d|[(,]\r?\n)/y
/** In the host or the path of a URL, or in an ARN, a word labels nothing. A badge's token is public. */
const IN_ADDRESS = /(?:https?:\/\/[^?#"'\s,;]*|(?:badge|shields\.io)[^"'\s)]*[?&]|\barn:[\w:/-]*)$/
const VALUE_BEFORE =
  /(?:^|[\s:=])["'`]?([^\s"'`]{8,128}?)["'`]?[,;]? {1,8}(?:(?:is|as)(?: \w+){1,3}|(?:#|\/\/)(?: \w+){0,3}|\|(?: [^\s|]+){0,8}) $/d

/** As in "use X as the password", `X  # the token` and `echo X | login --with-token`. */
function findValueBefore(label: PlacedLabel, before: string): Span | undefined {
  const span = / (?:is|as|#|\/\/|\|) /.test(before) ? VALUE_BEFORE.exec(before)?.indices?.[1] : undefined
  if (!span) return undefined
  // Of `user:X`, only the second part is secret.
  const value = before.slice(...span).replace(/^[a-z]+:/, '')
  const end = label.start - before.length + span[1]
  const tie = /\b(?:echo|printf) /.test(before) ? 'argument' : 'near'
  return !isCode(value) && isSecret(label, value, tie) ? [end - value.length, end] : undefined
}

/** Each label looks only so far, and a table is read once for each of its labels, so the time is linear. */
export function findLabelled(text: string): Span[] {
  const spans: Span[] = []
  let readUpTo = 0
  let table = { start: -1, end: 0 }
  for (const label of labelsIn(text)) {
    const isStrong = label.kind === 'password' || label.kind === 'key'
    // Weak labels are common in code, and most have no value in reach that could pass.
    if (label.start < readUpTo || !(isStrong || matchAt(DIGIT_IN_REACH, text, label.end))) continue
    const near = text.slice(Math.max(0, label.start - REACH), label.start)
    const before = near.slice(near.lastIndexOf('\n') + 1)
    // `${PASSWORD:?message}` only refers to a secret.
    if (IN_ADDRESS.test(before.slice(before.lastIndexOf(' ') + 1)) || text.startsWith(':?', label.end)) continue
    const found = new Walk(text, label, before).findValue() ?? (isStrong ? findValueBefore(label, before) : undefined)
    const lineStart = label.start - before.length
    const mayHeadColumn = isStrong && before.length < REACH && (label.start >= table.end || lineStart === table.start)
    if (found) {
      const name = text.slice(label.start, label.end)
      if (label.isSetting || !standsAmongCaptions(text, name, found)) spans.push(found)
      readUpTo = found[1]
    } else if (mayHeadColumn) {
      const column = findInColumn(text, label, before)
      for (const cell of column.spans) spans.push(cell)
      table = { start: lineStart, end: column.end }
    }
  }
  return spans
}

// What the `edit` and `write` tools leave in a file when a workflow calls them. DSH's own drop a BOM and change line ends.
import { ValueError } from '../value-error.ts'
import { BOM, withoutBom } from './file-value.ts'
import { applySplices, lineEndOf, type Splice, withLf } from './splice.ts'

/** The text as DSH's tools report it. */
export const plainText = (saved: string): string => withLf(withoutBom(saved))

/** Whether DSH's `edit` would change more than it is asked to: it drops a BOM, and gives every line the same end. */
export function editLosesBytes(saved: string): boolean {
  return saved.startsWith(BOM) || (saved.includes('\r\n') && /(?<!\r)\n/.test(saved))
}

/** The file after an `edit`, which matches as DSH's does. Each line that stays keeps its own end. */
export function editedText(path: string, saved: string, args: Record<string, unknown>): string {
  const { old_string: oldText, new_string: newText, replace_all: replacesAll } = args
  if (typeof oldText !== 'string' || typeof newText !== 'string' || oldText === '' || oldText === newText)
    throw new ValueError('old_string must be some text that differs from new_string')
  // Text that a command printed from the start of the file has the BOM too.
  const [from, to] = [plainText(oldText), oldText.startsWith(BOM) ? plainText(newText) : withLf(newText)]
  const text = plainText(saved)
  const splices: Splice[] = []
  for (let start = text.indexOf(from); start >= 0 && from !== ''; start = text.indexOf(from, start + from.length)) {
    splices.push({ start, end: start + from.length, text: to })
  }
  if (splices.length === 0) throw new ValueError(`old_string was not found in "${path}"`)
  if (splices.length > 1 && replacesAll !== true)
    throw new ValueError(`old_string matched ${splices.length} times in "${path}". Give more of it, or set replace_all`)
  return (saved.startsWith(BOM) ? BOM : '') + applySplices(withoutBom(saved), splices, lineEndOf(saved))
}

/** The file after a `write`. One that was there keeps its BOM and its CRLF line ends, since a read shows neither. */
export function writtenText(saved: string | undefined, content: string): string {
  if (saved === undefined || content === '') return content
  const body = lineEndOf(saved) === '\r\n' ? withLf(content).replaceAll('\n', '\r\n') : content
  return saved.startsWith(BOM) ? BOM + withoutBom(body) : body
}

/** Puts `text` in place of a range. Offsets are into the text with LF line ends. */
export interface Splice {
  start: number
  end: number
  text: string
}

export const insertAt = (offset: number, text: string): Splice => ({ start: offset, end: offset, text })

export const withLf = (text: string): string => text.replaceAll('\r\n', '\n')

export const startOfLine = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1

/** The offset of the line's own line end. Every text that is edited ends with one. */
export const endOfLine = (text: string, offset: number): number => text.indexOf('\n', offset)

/** The line end that most of the text's lines have. */
export function lineEndOf(text: string): string {
  const crlfCount = text.length - withLf(text).length
  return crlfCount > 0 && crlfCount * 2 >= text.split('\n').length - 1 ? '\r\n' : '\n'
}

/** Applies splices, which must not overlap, to the text as it was saved. Each line that stays keeps its own end. */
export function applySplices(saved: string, splices: Splice[], lineEnd: string): string {
  let passed = 0
  let nextCrlf = saved.indexOf('\r\n')
  const toSaved = (offset: number): number => {
    while (nextCrlf >= 0 && nextCrlf < offset + passed) {
      passed++
      nextCrlf = saved.indexOf('\r\n', nextCrlf + 2)
    }
    return offset + passed
  }
  const parts: string[] = []
  let position = 0
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
    parts.push(saved.slice(position, toSaved(start)), text.replaceAll('\n', lineEnd))
    position = toSaved(end)
  }
  return parts.join('') + saved.slice(position)
}

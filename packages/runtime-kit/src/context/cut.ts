// Budgets are in UTF-8 bytes, and no cut parts a character.
const bytesOf = (text: string): number => Buffer.byteLength(text)
const isInsideCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80

function firstBytes(text: string, budget: number): string {
  const bytes = Buffer.from(text.slice(0, budget + 1))
  let end = budget
  while (isInsideCharacter(bytes[end])) end--
  return bytes.toString('utf8', 0, end)
}

function lastBytes(text: string, budget: number): string {
  const bytes = Buffer.from(text.slice(-budget - 1))
  let start = Math.max(0, bytes.length - budget)
  while (isInsideCharacter(bytes[start])) start++
  return bytes.toString('utf8', start)
}

/** Whole lines, unless that would give up half of the room. */
function headOf(text: string, budget: number): string {
  const head = firstBytes(text, budget)
  const end = head.lastIndexOf('\n')
  return end > head.length / 2 ? head.slice(0, end) : head
}

function tailOf(text: string, budget: number): string {
  const tail = lastBytes(text, budget)
  const start = tail.indexOf('\n')
  return start >= 0 && start < tail.length / 2 ? tail.slice(start + 1) : tail
}

/** The text with a notice in place of what does not fit. `where` says where the whole is. */
export function cut(text: string, budget: number, where: string, keepsTail: boolean): string {
  const notice = `[Cut from ${bytesOf(text)} bytes. ${firstBytes(where, budget / 2)}]`
  const room = budget - bytesOf(notice) - 2
  const half = Math.floor(room / 2)
  return keepsTail ? `${headOf(text, half)}\n${notice}\n${tailOf(text, half)}` : `${headOf(text, room)}\n${notice}`
}

/** The read tool cuts a long line for good, so a stored result has none. */
export function foldLines(text: string, width: number): string {
  return text.replace(new RegExp(`[^\\n]{${width}}(?=[^\\n])|[^\\n]+`, 'gu'), (part, at: number) =>
    (text[at + part.length] ?? '\n') === '\n' ? part : `${part}\n`,
  )
}

const READ_RESULT = /^(<path>.*<\/path>\n<type>file<\/type>\n<content>\n)([^]*)\n\n\(.*\)\n<\/content>$/

/** The whole lines of a file read that fit, and how to get the next. Nothing when not even one does. */
export function firstPage(text: string, budget: number, totalLines: number): string | undefined {
  const [, opening = '', body = ''] = READ_RESULT.exec(text) ?? []
  const closing = (first: number, last: number): string =>
    `\n\n(Showing lines ${first}-${last} of ${totalLines}. Use offset=${last + 1} to continue.)\n</content>`
  const room = budget - bytesOf(opening + closing(totalLines, totalLines))
  const lines = firstBytes(`${body}\n`, Math.max(0, room)).split('\n').slice(0, -1)
  const [first, last] = [lines[0], lines.at(-1)].map((line) => Number.parseInt(line ?? ''))
  return first && last ? opening + lines.join('\n') + closing(first, last) : undefined
}

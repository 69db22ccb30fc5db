// The text that DSH's read tool gives: numbered lines, and a footer that says whether there are more.
const bytesOf = (text: string): number => Buffer.byteLength(text)

const READ_RESULT = /^(<path>.*<\/path>\n<type>file<\/type>\n<content>\n)([^]*)\n\n\(.*\)\n<\/content>$/
const CUT_BY_HOST = /\.\.\. \(line truncated to \d+ chars\)$/
const END_OF_FILE = /\(End of file - (total \d+ lines)\)(?=\n<\/content>$)/
/** As much of a line as DSH shows, with room for its number. */
const LINE_CHARACTERS = 2010

export const hasCutLines = (text: string): boolean => text.split('\n').some((row) => CUT_BY_HOST.test(row))

/** Puts `replace(number, row)` in the place of each line that DSH cut. */
export const replaceCutLines = (text: string, replace: (number: number, row: string) => string): string =>
  text
    .split('\n')
    .map((row) => (CUT_BY_HOST.test(row) ? replace(Number.parseInt(row), row) : row))
    .join('\n')

/** A footer must not say that the file has ended when part of it was not shown. */
export const withoutEndOfFile = (text: string): string =>
  text.replace(END_OF_FILE, '(No more lines, $1. Each line that was cut says how to get its rest.)')

/**
 * Leaves long lines whole while the budget lasts. The others are cut, and each says where it is in the one file that
 * `save` makes of them.
 */
export async function fitLongLines(
  text: string,
  budget: number,
  fold: (text: string) => string,
  save: (text: string) => Promise<string>,
): Promise<string> {
  if (bytesOf(text) <= budget) return text
  const rows = text.split('\n')
  const startOf = (row: string): string => row.slice(0, LINE_CHARACTERS).toWellFormed()
  let room = budget - bytesOf(rows.map(startOf).join('\n'))
  const tooLong = new Map<number, string>()
  rows.forEach((row, at) => {
    if (row.length <= LINE_CHARACTERS) return
    const more = bytesOf(row) - bytesOf(startOf(row))
    if (more <= room) room -= more
    else tooLong.set(at, fold(row.replace(/^\d+: /, '')))
  })
  if (tooLong.size === 0) return text

  const where = await save([...tooLong.values()].join('\n'))
  let first = 1
  for (const [at, folded] of tooLong) {
    const last = first + folded.split('\n').length - 1
    rows[at] = `${startOf(rows[at]!)}... [This line is cut. ${where} It is lines ${first}-${last} there.]`
    first = last + 1
  }
  return withoutEndOfFile(rows.join('\n'))
}

/** The whole lines of a file read that fit, and how to get the next. Nothing when not even one does. */
export function firstPage(text: string, budget: number, totalLines: number): string | undefined {
  const [, opening = '', body = ''] = READ_RESULT.exec(text) ?? []
  const closing = (first: number, last: number): string =>
    `\n\n(Showing lines ${first}-${last} of ${totalLines}. Use offset=${last + 1} to continue.)\n</content>`
  const room = budget - bytesOf(opening + closing(totalLines, totalLines))
  const lines = Buffer.from(`${body}\n`).toString('utf8', 0, Math.max(0, room)).split('\n').slice(0, -1)
  const [first, last] = [lines[0], lines.at(-1)].map((line) => Number.parseInt(line ?? ''))
  return first && last ? opening + lines.join('\n') + closing(first, last) : undefined
}

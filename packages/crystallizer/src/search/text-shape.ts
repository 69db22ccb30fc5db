import { defined, distinct, escapeRegex } from '../evidence/leaves.ts'

const NUMBER = String.raw`\d+(?:\.\d+)*`
const TOKEN = new RegExp(`${NUMBER}|\\p{L}+|[^]`, 'gu')

function patternFor(parts: string[]): string {
  if (distinct(parts).length === 1) return escapeRegex(parts[0] ?? '')
  return [NUMBER, String.raw`\S+`].find((kind) => parts.every((part) => new RegExp(`^${kind}$`).test(part))) ?? '.*'
}

/** How many parts all the rows start with, and how many they end with, while each keeps `spare` parts between. */
export function sharedEnds(rows: string[][], spare: number): [head: number, tail: number] {
  const [first = []] = rows
  const most = Math.min(...rows.map(({ length }) => length)) - spare
  let [head, tail] = [0, 0]
  while (head < most && rows.every((row) => row[head] === first[head])) head++
  while (head + tail < most && rows.every((row) => row.at(-1 - tail) === first.at(-1 - tail))) tail++
  return [head, tail]
}

function lineShape(lines: string[]): string {
  const rows = lines.map((line): string[] => line.match(TOKEN) ?? [])
  const [first = []] = rows
  if (rows.every(({ length }) => length === first.length))
    return first.map((_, at) => patternFor(rows.map((row) => row[at] ?? ''))).join('')
  const [head, tail] = sharedEnds(rows, 0)
  const middle = patternFor(rows.map((row) => row.slice(head, row.length - tail).join('')))
  return escapeRegex(first.slice(0, head).join('')) + middle + escapeRegex(first.slice(first.length - tail).join(''))
}

/** A pattern for texts that differ from those that were read only where these, or those that were written, differ. */
export function patternForTexts(read: string[], written: string[]): string {
  const byLength = (texts: string[]): Map<number, string[][]> =>
    Map.groupBy(
      texts.map((text) => text.split('\n')),
      ({ length }) => length,
    )
  const later = byLength(written.map((text) => text.replace(/\n$/, '')))
  const shapes = [...byLength(read)].map(([length, texts]) =>
    Array.from({ length }, (_, at) => {
      const put = distinct(defined((later.get(length) ?? []).map((lines) => lines[at])))
      return lineShape([...texts.map((lines) => lines[at] ?? ''), ...(put.length > 1 ? put : [])])
    }).join('\\n'),
  )
  return `^(?:${shapes.join('|')})$`
}

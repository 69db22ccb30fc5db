// DSH cuts a file's long lines, the start of a command's long output and the end of a long search before any hook
// sees them. This gets them back.
import { lstat, readFile } from 'node:fs/promises'
import { completeRead, type ReadValue } from '@crystra/host-kit/dsh/whole-read'
import { quoteWord } from '@crystra/host-kit/text'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { replaceCutLines, withoutEndOfFile } from '../context/pages.ts'

const MOST_FILE_BYTES = 16 * 2 ** 20
/** DSH saves no more of one stream. */
const MOST_OUTPUT_BYTES = 64 * 2 ** 20
/** As much of a matching line as DSH shows. */
const MATCH_CHARACTERS = 2000
/** The last line of a search that DSH has capped. It saves the rest only when no hook has changed the text before. */
const CAPPED_SEARCH = /\n\(.*(?:could not be saved|result stored at: ).*$/

/** The text of a read with its lines whole. In a file that is too large for that, each names a command for its rest. */
export async function withWholeLines(
  { agent, signal }: ToolExecution,
  value: ReadValue,
  text: string,
): Promise<string> {
  const options = { limit: value.lines.length, maxBytes: MOST_FILE_BYTES, signal }
  const whole = await (agent && completeRead(agent, value, options).catch(() => undefined))
  if (whole) return replaceCutLines(text, (number) => `${number}: ${whole.lines[number - whole.offset]?.text ?? ''}`)
  const commandFor = (number: number): string => `sed -n ${number}p ${quoteWord(value.path)} | cut -b 2001-6000`
  return withoutEndOfFile(replaceCutLines(text, (number, row) => `${row} [For more, run: ${commandFor(number)}]`))
}

/** The text of a command's result with all of both streams, since the first error may be at the very start. */
export async function withWholeStreams(value: unknown, text: string): Promise<string> {
  const { stdout, stderr } = Object(value)
  let whole = text
  for (const stream of [stdout, stderr]) {
    if (!stream?.truncated || typeof stream.spillPath !== 'string') continue
    // A link in the file's place is not followed, as it could lead to what the rules hide.
    const stats = await lstat(stream.spillPath).catch(() => undefined)
    if (!stats?.isFile() || stats.size > MOST_OUTPUT_BYTES) continue
    const all = await readFile(stream.spillPath, 'utf8').catch(() => undefined)
    const shown = `${stream.text}\n[output truncated; full output: ${stream.spillPath}]`
    if (all !== undefined) whole = whole.replace(shown, () => all.replace(/\n$/, ''))
  }
  return whole
}

interface SearchValue {
  paths?: string[]
  matches?: { path: string; lineNumber: number; line: string }[]
}

/** The text of a `grep` or a `glob` with all that it found. Nothing when DSH's text already has it all. */
export function wholeSearch(value: unknown, text: string): string | undefined {
  if (!CAPPED_SEARCH.test(text)) return undefined
  const { paths, matches }: SearchValue = Object(value)
  if (!matches) return paths && [`Found ${paths.length} paths`, ...paths].join('\n')
  const startOf = (line: string): string =>
    line.length > MATCH_CHARACTERS ? `${line.slice(0, MATCH_CHARACTERS).toWellFormed()} (line truncated)` : line
  const files = [...Map.groupBy(matches, ({ path }) => path)].map(([path, found]) =>
    [path, ...found.map(({ lineNumber, line }) => `Line ${lineNumber}: ${startOf(line)}`)].join('\n'),
  )
  return [`Found ${matches.length} matches`, ...files].join('\n\n')
}

// Turns what a command wrote for a terminal into lines that are safe to show anywhere.
/* oxlint-disable no-control-regex -- Control characters are this file's subject. */
import { printable } from '@crystra/host-kit/text'

/** A control sequence, a string such as a window's title, or a short escape. */
const ESCAPE = /(\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~]))/
/** Colours and weights. Blinking and concealed text are left out. */
const HARMLESS_STYLE =
  /^\x1b\[(?:(?:[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|0?[0-479]|2\d|[349][0-79]|10[0-7])(?:;|(?=m))){0,12}m$/
const STYLE = /\x1b\[[\d;]*m/g
const BACK_TO_START = /\r|\x1b\[[01]?G/
const NEEDS_WORK = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffd]/
/** Neither text nor anything that a program sends to a terminal on purpose. U+FFFD stands for bytes that are not UTF-8. */
const NOT_TEXT = /[\0-\x06\x0e-\x1a\x1c-\x1f\ufffd]/g
const SAMPLE_CHARACTERS = 1000
/** Among binary data, a line this short is more of the same. */
const CHANCE_CHARACTERS = 12

export const BINARY_NOTE = '(binary output is not shown)\n'

export const withoutColours = (text: string): string => text.replace(STYLE, '')

export const isWholeLines = (text: string): boolean => text.endsWith('\n')

/** Gives one line as it is left after any redrawing, with no escape sequence but its colours. */
export function readableLine(line: string): string {
  if (!NEEDS_WORK.test(line)) return line
  const clean = (drawing: string): string =>
    drawing
      .split(ESCAPE)
      .map((part, index) => (index % 2 === 0 ? printable(part) : HARMLESS_STYLE.test(part) ? part : ''))
      .join('')
  return clean(line.split(BACK_TO_START).findLast((drawing) => withoutColours(clean(drawing)).trim() !== '') ?? '')
}

export function isBinary(line: string): boolean {
  const sample = line.slice(0, SAMPLE_CHARACTERS)
  const count = sample.match(NOT_TEXT)?.length ?? 0
  return count >= 4 && count > sample.length / 4
}

/** Makes whole lines readable, with one note in place of each stretch of binary data. */
export function readableLines(text: string): string {
  if (!NEEDS_WORK.test(text)) return text
  const lines = text.split('\n').slice(0, -1)
  const shown: string[] = []
  /** Where the lines after the last note begin, for as long as none of them is clearly text. */
  let afterNote: number | undefined
  for (const line of lines) {
    if (isBinary(line)) {
      if (afterNote === undefined) shown.push(BINARY_NOTE)
      else shown.length = afterNote
      afterNote = shown.length
    } else {
      if (line.length > CHANCE_CHARACTERS && !line.match(NOT_TEXT)) afterNote = undefined
      shown.push(`${readableLine(line)}\n`)
    }
  }
  return shown.join('')
}

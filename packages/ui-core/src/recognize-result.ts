// What a command prints mixes our words with names, tables, files and output. This finds ours among them.
import { type HostTexts, recognizer } from './recognize.ts'

export interface ResultTexts {
  /** Sentences, which may open a line, and the words and phrases that stand in their slots or in a table's cells. */
  lines: HostTexts
  /** The headings of columns. A line that has nothing else begins a table. */
  headings: HostTexts
  /** The headings of the columns whose cells are our words. */
  ownColumns: string[]
  /** The arguments with which a command prints only JSON, a file or output. There, a line that reads like ours is not. */
  verbatim: RegExp
  /** A line after which a program's output follows, and the line of ours that ends that. */
  output?: { after: RegExp; until: RegExp }
}

/** A part of a line. A translated cell has the width of the English, in characters, so that the columns stay straight. */
export interface Piece {
  text: string
  width?: number
}

const BETWEEN_CELLS = /(?<=\S {2,})(?=\S)/
/** A step's line has a mark and its name, and then cells of ours. */
const STEP_LINE = /^[·▸✓✗!?-] \S.* {2}/

/** A lone word or a bare phrase is as likely to be a person's, so it never opens a line. */
const isSentence = (english: string): boolean => /[.?]$|:( |$)| · |^[A-Z].* \{/.test(english)

function cellsOf(line: string, translate: (cell: string, offset: number) => string): Piece[] {
  let offset = 0
  return line.split(BETWEEN_CELLS).map((cell) => {
    const text = translate(cell.trimEnd(), offset)
    offset += cell.length
    if (text === cell.trimEnd()) return { text: cell }
    return cell.endsWith(' ') ? { text: `${text} `, width: cell.length } : { text }
  })
}

export function resultRecognizer({ lines, headings, ownColumns, output }: ResultTexts): (text: string) => Piece[][] {
  const say = recognizer(lines)
  const dropSentences = recognizer(
    Object.fromEntries(
      Object.keys(lines)
        .filter(isSentence)
        .map((each) => [each, '']),
    ),
  )

  return (text) => {
    /** Where the table's own columns begin, or nothing outside a table. */
    let ownOffsets: number[] | undefined
    let isOutput = false
    return text.split('\n').map((line): Piece[] => {
      if (isOutput && !output?.until.test(line)) return [{ text: line }]
      isOutput = output?.after.test(line) === true && !STEP_LINE.test(line) && !ownOffsets
      if (line === '') ownOffsets = undefined
      const names = line.split(/ {2,}/)
      if (names.length > 1 && names.every((name) => Object.hasOwn(headings, name))) {
        const offsets: number[] = (ownOffsets = [])
        return cellsOf(line, (cell, offset) => {
          if (ownColumns.includes(cell)) offsets.push(offset)
          return headings[cell] ?? cell
        })
      }
      if (ownOffsets && line.includes('  '))
        return cellsOf(line, (cell, offset) => (ownOffsets?.includes(offset) ? say(cell) : cell))
      ownOffsets = undefined
      if (STEP_LINE.test(line)) return [{ text: line.replace(/(?<= {2})\S+(?: \S+)*/g, say) }]
      return [{ text: line.replace(/\S.*/, (words) => (dropSentences(words) === words ? words : say(words))) }]
    })
  }
}

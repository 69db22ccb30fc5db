// Quoting gets a value past bash. This finds where the program that receives it would still read it as syntax.
import { codeIn, possibleCommands } from '@crystra/shell/code'
import { inputLanguageOf, type Language, languagesIn } from '@crystra/shell/languages'
import { possibleOptionsIn, readsAnyDash } from '@crystra/shell/operands'
import { type CommandNode, forEachChild, parse, type SyntaxNode } from '@crystra/shell/syntax'
import { programOf, type Word, wordsOf } from '@crystra/shell/words'
import { nested, type Treatment, treatmentIn } from './escapes.ts'
import { HOLE, inputText, printedParts, textOf } from './evaluators.ts'
import { jsonPartsOf } from './printed-json.ts'

export interface Reader extends Treatment {
  program: string
  /** What to do about a value that is refused. */
  cure?: string
  /** Matches a value that the program would take for an option. */
  option?: RegExp
  /** The value is a whole pathspec of files to discard, so it must not become a pattern. */
  isDiscardedPath?: boolean
}

/** Stands for the value at a position while a command is parsed. */
export const markerOf = (position: number): string => `${HOLE}${position}${HOLE}`
export const MARKER = new RegExp(`${HOLE}(\\d+)${HOLE}`, 'g')
const ONLY_MARKER = new RegExp(`^${MARKER.source}$`)

const CURES: Partial<Record<Language, string>> = {
  'basic sed': 'Use a "change" step, whose edits are plain text',
  'extended sed': 'Use a "change" step, whose edits are plain text',
  'awk replacement': 'Use a "change" step, or index() and substr() in place of sub()',
  jq: 'Pass it with --arg NAME VALUE, and use $NAME or .[$NAME] in the filter',
  sql: "Put it inside '…' in the statement, and compare it with =",
  mysql: "Put it inside '…' in the statement, and compare it with =",
  pathspec: 'Start the path with ./',
  'discarded pathspec': 'Start the path with ./',
}

function optionPatternFor(words: Word[]): RegExp {
  if (programOf(words) === 'echo') return /^-[neE]+$/
  // To a program of which nothing is known, "-5" may be a number and "- milk" a text.
  return readsAnyDash(words) || programOf(words) === 'kill' ? /^-/ : /^--?[A-Za-z][\w-]*(?:=|$)/
}

/** The characters that could end a string, or start a command, in the program's code. */
function syntaxOfCode(program: string): RegExp {
  if (/^(?:perl|ruby|.*awk)$/.test(program)) return /['"\\$`\n/@&]/
  return /sh$|^eval$/.test(program) ? /['"\\$`\n;&|<>]/ : /['"\\$`\n]/
}

export function forEachNode(node: SyntaxNode, visit: (node: SyntaxNode) => void): void {
  visit(node)
  forEachChild(node, (child) => void forEachNode(child, visit))
}

/** The reader of each marker in the source. */
export function readersIn(source: string): Map<number, Reader> {
  const readers = new Map<number, Reader>()
  const functions = new Set<string>()

  /** A value that is the whole text is the pattern or the script, by its author's choice. */
  function note(text: string, reader: (before: string) => Reader, includesWhole = false): void {
    if (ONLY_MARKER.test(text) && !includesWhole) return
    for (const { 1: position, index } of text.matchAll(MARKER)) {
      const before = text.slice(0, index).replace(MARKER, '0')
      readers.set(Number(position), { ...readers.get(Number(position)), ...reader(before) })
    }
  }

  function noteLanguage(text: string, program: string, language: Language): void {
    if (language === 'discarded pathspec' && ONLY_MARKER.test(text))
      return note(text, () => ({ program, isDiscardedPath: true }), true)
    const isAwk = language.startsWith('awk')
    note(text, (before) => ({ program, cure: CURES[language], ...treatmentIn(language, before) }), isAwk)
  }

  /** The printing program reads its own escapes first, and what is left has to be JSON. */
  function noteJson(command: CommandNode): void {
    for (const { text, lead } of jsonPartsOf(command)) {
      for (const { 1: position, index } of text.matchAll(MARKER)) {
        const { escapes } = treatmentIn('json', lead + text.slice(0, index))
        const printer = readers.get(Number(position))
        if (escapes)
          readers.set(Number(position), {
            ...printer,
            program: 'a reader of the JSON',
            escapes: nested(escapes, printer?.escapes),
          })
      }
    }
  }

  function noteInput(command: CommandNode, parts: SyntaxNode[]): void {
    for (const words of possibleCommands(wordsOf(command))) {
      const language = inputLanguageOf(words)
      if (language) for (const part of parts) noteLanguage(textOf(part), programOf(words), language)
    }
  }

  function noteCommand(command: CommandNode): void {
    noteInput(command, inputText(command))
    for (const words of possibleCommands(wordsOf(command))) {
      const program = programOf(words)
      for (const { text } of functions.has(program) ? [] : possibleOptionsIn(words)) {
        if (text.startsWith(HOLE))
          note(text.slice(0, text.indexOf(HOLE, 1) + 1), () => ({ program, option: optionPatternFor(words) }), true)
      }
      for (const [{ text }, language] of languagesIn(words)) noteLanguage(text, program, language)
      // Validation keeps values out of code, so these can only come through a variable.
      const refuses = syntaxOfCode(program)
      for (const { text } of codeIn(words))
        note(text, () => ({ program, refuses, cure: 'Let the code read the variable itself, inside single quotes' }))
    }
    noteJson(command)
  }

  forEachNode(parse(source), (node) => {
    if (node.type === 'Function') functions.add(node.name.value)
    if (node.type === 'Command') noteCommand(node)
    // The outer program reads what the substitution prints, and not the values inside it.
    if (node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution')
      for (const [, position] of node.text.matchAll(MARKER)) readers.delete(Number(position))
    if (node.type !== 'Pipeline') return
    for (const [index, printer] of node.commands.entries()) {
      const next = node.commands[index + 1]
      if (printer.type === 'Command' && next?.type === 'Command' && programOf(wordsOf(printer)) !== 'printf')
        noteInput(next, printedParts(printer))
    }
  })
  return readers
}

import { isObject, type Json, mapValues } from '@crystra/host-kit/json'

/** The largest file whose secrets are looked for. */
export const MOST_BYTES = 16 * 2 ** 20

/** These look for a text, or keep it as a message. */
const WORDS = String.raw`(?:[^\n;|&<>"'\x60$]|'[^']{0,4000}'|"[^"\x60$]{0,4000}"|"\$\(cat <<'EOF'\n(?:(?!\nEOF\n)[^]){0,4000}\nEOF\n\s{0,16}\)")*`
const HARMLESS = new RegExp(
  String.raw`(?<=^|[\n;|&(])[ \t]{0,16}(?:[ef]?grep|rg|ag|git (?:grep|log|commit|tag|stash)|gh (?:pr|issue)|Select-String) ${WORDS}`,
  'g',
)

// These do not spell a mark, or a refusal would count as having shown one.
const ADVICE =
  'Use `edit` on the file that holds it: a mark that is copied whole, with its tag, keeps the real value there. ' +
  'You can also leave the hidden part out of the edit, append with `>>`, or copy with `cp` or `grep NAME file >> other`.'
export const REFUSALS = {
  overwrite: `Refused: this file has text that is hidden from you, and the bracketed mark could take its place. ${ADVICE}`,
  copy: `Refused: this copies a line as it was shown to you, with a bracketed mark in place of the real text. ${ADVICE}`,
  command: `Refused: this call could write a bracketed mark in place of text that is hidden from you. ${ADVICE} If you mean the word itself, use \`write\`.`,
  foreign: `Refused: a mark here stands for a value that this file does not hold, so only the mark would be written. ${ADVICE}`,
  exposes:
    'Refused: this would leave a hidden value with no label such as "password" beside it, so that it would no longer be hidden. Keep a label, or give the value to a variable with such a name and use that. If it is only test data, the user can list the file in `sandbox.unredactedPaths`.',
  drops: (line: number): string =>
    `Refused: this would lose the hidden value on line ${line} of the file. Put its mark in the new text to keep it. To remove or replace it on purpose, use \`edit\` with the mark in old_string.`,
}

export interface FileChange {
  path: string
  /** Absent when the whole file is replaced. */
  old?: string
  text: string
  isEverywhere?: boolean
  /** The text is inserted after this line, and replaces nothing. */
  afterLine?: number
}

/** What a call of one of the host's file tools would put where. */
export function fileChangeOf(tool: string, args: Json): FileChange | undefined {
  if (!isObject(args)) return undefined
  const field = (key: string): string => (typeof args[key] === 'string' ? args[key] : '')
  if (tool === 'write') return { path: field('file_path'), text: field('content') }
  if (tool === 'edit') {
    const isEverywhere = args.replace_all === true
    return { path: field('file_path'), old: field('old_string'), text: field('new_string'), isEverywhere }
  }
  if (tool !== 'str_replace_editor' || args.command === 'view') return undefined
  if (args.command === 'insert')
    return { path: field('path'), old: '', text: field('new_str'), afterLine: Number(args.insert_line) }
  return args.command === 'create'
    ? { path: field('path'), text: field('file_text') }
    : { path: field('path'), old: field('old_str'), text: field('new_str') }
}

const FILE_TEXT = /^(?:content|file_text|(?:old|new)_str(?:ing)?)$/

/** A file tool's arguments, with each text that it looks for or writes changed. Its path stays. */
export function withFileTexts(args: Json, change: (text: string) => string): Json {
  if (!isObject(args)) return args
  return mapValues(args, (value, key) => (typeof value === 'string' && FILE_TEXT.test(key) ? change(value) : value))
}

/** The change has a mark that the file does not have. */
export function addsMark({ old, text }: FileChange, file: string, mark: string): boolean {
  const count = (whole: string): number => whole.split(mark).length
  if (old === undefined) return count(text) > count(file)
  return count(text) > count(old) || (old.includes(mark) && !file.replaceAll('\r\n', '\n').includes(old))
}

const linesWith = (mark: string, text: string): Set<string> =>
  new Set(text.split(/\r?\n/).filter((line) => line.includes(mark)))

/** The change has a line as it was shown, in place of that line as it is. */
export function replacesSecret({ text }: FileChange, file: string, shown: string, mark: string): boolean {
  return linesWith(mark, text).intersection(linesWith(mark, shown)).difference(linesWith(mark, file)).size > 0
}

/** The change repeats a marked line from the messages, which are given as JSON. */
export function copiesShown({ text }: FileChange, messages: string, mark: string): boolean {
  return [...linesWith(mark, text)].some(
    (line) => line.trim() !== mark && messages.includes(JSON.stringify(line.trim()).slice(1, -1)),
  )
}

/** What a call that is not a file tool's might put in a file. */
export function writtenBy(args: Json): string {
  return isObject(args) && typeof args.command === 'string' ? args.command.replace(HARMLESS, '') : JSON.stringify(args)
}

/** Every word that could name a file. */
export const pathsIn = (text: string): Set<string> => new Set(text.match(/[^\s"'`;|&<>()=,]+/g))

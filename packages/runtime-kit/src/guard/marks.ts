import { isObject, type Json } from '@crystra/host-kit/json'

/** These look for a text, or keep it as a message. */
const WORDS = String.raw`(?:[^\n;|&<>"'\x60$]|'[^']{0,4000}'|"[^"\x60$]{0,4000}"|"\$\(cat <<'EOF'\n(?:(?!\nEOF\n)[^]){0,4000}\nEOF\n\s{0,16}\)")*`
const HARMLESS = new RegExp(
  String.raw`(?<=^|[\n;|&(])[ \t]{0,16}(?:[ef]?grep|rg|ag|git (?:grep|log|commit|tag|stash)|gh (?:pr|issue)|Select-String) ${WORDS}`,
  'g',
)

// These do not spell a mark, or a refusal would count as having shown one.
const ADVICE =
  'Use `edit` with an old_string and a new_string that leave the hidden part out, append with `>>`, or copy with `cp`. ' +
  'If the hidden value itself must change, ask the user to change it.'
export const REFUSALS = {
  overwrite: `Refused: this file has text that is hidden from you, and the bracketed mark could take its place. ${ADVICE}`,
  copy: `Refused: this copies a line as it was shown to you, with a bracketed mark in place of the real text. ${ADVICE}`,
  command: `Refused: this call could write a bracketed mark in place of text that is hidden from you. ${ADVICE} If you mean the word itself, use \`write\`.`,
}

export interface FileChange {
  path: string
  /** Absent when the whole file is replaced. */
  old?: string
  text: string
}

/** What a call of one of the host's file tools would put where. */
export function fileChangeOf(tool: string, args: Json): FileChange | undefined {
  if (!isObject(args)) return undefined
  const field = (key: string): string => (typeof args[key] === 'string' ? args[key] : '')
  if (tool === 'write') return { path: field('file_path'), text: field('content') }
  if (tool === 'edit') return { path: field('file_path'), old: field('old_string'), text: field('new_string') }
  if (tool !== 'str_replace_editor') return undefined
  return args.command === 'create'
    ? { path: field('path'), text: field('file_text') }
    : { path: field('path'), old: field('old_str'), text: field('new_str') }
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

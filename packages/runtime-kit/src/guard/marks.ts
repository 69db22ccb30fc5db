import { isObject, type Json } from '@crystra/host-kit/json'
import { REDACTED } from '@crystra/host-kit/redaction/mark'
import { WITHHELD } from './passages.ts'

const MARKS = [REDACTED, WITHHELD]
const SEARCH =
  /(?<=^|[\n;|&(])[ \t]{0,16}(?:[ef]?grep|rg|ag|git (?:grep|log)|Select-String) (?:[^\n;|&<>"'`$]|'[^'\n]{0,500}'|"[^"\n`$]{0,500}")*/g

export const hasMark = (text: string): boolean => MARKS.some((mark) => text.includes(mark))
const count = (text: string): number => MARKS.reduce((sum, mark) => sum + text.split(mark).length - 1, 0)

export const REFUSAL =
  `Refused: this would write ${REDACTED} or ${WITHHELD}, which stand for text that was hidden from you. The real text ` +
  'is still in the file, and would be lost. Use `edit` with an old_string and a new_string that leave the hidden part ' +
  'out, append with `>>`, or copy with `cp`. If the hidden value itself must change, ask the user to change it.'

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
export function addsMark({ old, text }: FileChange, file: string): boolean {
  if (old === undefined) return count(text) > count(file)
  return count(text) > count(old) || (hasMark(old) && !file.replaceAll('\r\n', '\n').includes(old))
}

/** The change has a line as it was shown, in place of that line as it is. */
export function replacesSecret({ text }: FileChange, file: string, shown: string): boolean {
  const linesOf = (whole: string): Set<string> => new Set(whole.split(/\r?\n/).filter(hasMark))
  return linesOf(text).intersection(linesOf(shown)).difference(linesOf(file)).size > 0
}

/** For a call that is not a file tool's. Looking for the mark writes nothing. */
export function carriesMark(args: Json): boolean {
  return isObject(args) && typeof args.command === 'string'
    ? hasMark(args.command.replace(SEARCH, ''))
    : hasMark(JSON.stringify(args))
}

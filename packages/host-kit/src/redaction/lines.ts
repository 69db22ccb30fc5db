/** What `read`, `grep`, `cat -n` or `str_replace_editor` puts before a line. */
export const LINE_NUMBER = String.raw`(?:Line )?\d{1,9}: | {0,8}\d{1,9}(?:\t|  )`
/** The same, or a diff's sign. */
const NUMBERING = String.raw`${LINE_NUMBER}|[+-]`
/** The same, or the file name that `grep` puts there, and then any indentation. */
export const MARGIN = String.raw`(?:${NUMBERING}|[\w./-]{1,200}:(?:\d{1,9}:)?|(?:[\w./-]{1,200}-)?\d{1,9}-)?[ \t]{0,64}`
export const LINE_BREAK = new RegExp(String.raw`\r?\n(?:${NUMBERING})?[ \t]{0,64}`, 'y')

/** What a sticky pattern matches at one place in a text. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

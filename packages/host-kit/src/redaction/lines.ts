/** The line number or the diff's sign that `read`, `cat -n` or a diff puts before a line. */
const NUMBERING = String.raw`(?:Line )?\d{1,9}: | {0,8}\d{1,9}\t|[+-]`
/** The same, or the file name that `grep` puts there, and then any indentation. */
export const MARGIN = String.raw`(?:${NUMBERING}|[\w./-]{1,200}:(?:\d{1,9}:)?)?[ \t]{0,64}`
export const LINE_BREAK = new RegExp(String.raw`\r?\n(?:${NUMBERING})?[ \t]{0,64}`, 'y')

/** What a sticky pattern matches at one place in a text. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** The head and tail of a long text, with a note of what was left out. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  const half = Math.floor(limit / 2)
  return `${text.slice(0, half)} … (${text.length - 2 * half} characters left out) … ${text.slice(-half)}`.toWellFormed()
}

/** The beginning of a long text, for a label that has no room to say what was left out. */
export function clip(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

/** The beginning of a text, on one line. */
export function previewOf(text: string, limit = 200): string {
  return clip(text.replace(/\s+/g, ' '), limit)
}

/** The first use of a locale costs 15 ms, so a count with nothing to group goes without. */
export function plural(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`
}

export function indent(text: string, margin = '  '): string {
  return text.replace(/^(?=.)/gm, margin)
}

export function trimNewlines(text: string): string {
  let end = text.length
  while (text[end - 1] === '\n') end--
  return text.slice(0, end)
}

/** Shows control characters, so that a value cannot move the cursor or hide part of a prompt. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`)
}

/** A Markdown code block that its text cannot close. */
export function fence(text: string): string {
  const ticks = '`'.repeat(text.matchAll(/`+/g).reduce((most, [run]) => Math.max(most, run.length + 1), 3))
  return `${ticks}\n${text}\n${ticks}`
}

/** How many columns of a terminal a text takes. East Asian characters and emoji take two, and accents none. */
export function widthOf(text: string): number {
  const wide =
    /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/gu
  return [...text.replace(/\p{Mn}/gu, '').replace(wide, '--')].length
}

/** Rows as aligned columns, each on one line. */
export function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell)).replace(/\s*\n\s*/g, ' ⏎ ')))
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  )
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell))))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

export function formatBytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`
}

/** A text as one word of a command line. It gets quotes only if it needs them, since people read these lines too. */
export const quoteWord = (text: string): string =>
  /^[\w/.,:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`

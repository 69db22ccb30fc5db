/** The head and tail of a long text, with a note of what was left out. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  const half = Math.floor(limit / 2)
  return `${text.slice(0, half)} … (${text.length - 2 * half} characters left out) … ${text.slice(-half)}`.toWellFormed()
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

/** Rows as aligned columns, each on one line. */
export function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell)).replace(/\s*\n\s*/g, ' ⏎ ')))
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  )
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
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

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN

export function heading(text: string): void {
  console.log(`\n${text}`)
}

export function row(...cells: (string | number)[]): void {
  const [label, ...rest] = cells.map((cell) => (typeof cell === 'number' ? String(Number(cell.toPrecision(3))) : cell))
  console.log(`  ${label?.padEnd(44)}${rest.map((cell) => cell.padStart(12)).join('')}`)
}

/** Prints a figure beside its target. A miss is reported, and fails nothing. */
export function target(label: string, value: number, bound: 'at most' | 'at least', limit: number): void {
  const isMet = bound === 'at most' ? value <= limit : value >= limit
  row(label, value, `  ${isMet ? 'met' : 'MISSED'} (${bound} ${limit})`)
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

import { diffIndices } from 'node-diff3'

const LINE_END = /\r\n?|\n/g

/**
 * Gives an edited text the BOM and the line ends of the file that it replaces. Where the file mixes them, a line keeps
 * its own, and a new line takes that of the line which it replaces or follows.
 */
export function savedLike(file: string, edited: string): string {
  const bom = file.startsWith('\uFEFF') ? '\uFEFF' : ''
  const ends = file.match(LINE_END) ?? []
  const lines = edited.replace(/^\uFEFF/, '').split(LINE_END)
  if (new Set(ends).size <= 1) return bom + lines.join(ends[0] ?? '\n')

  const newEnds: (string | undefined)[] = []
  let next = 0
  for (const { buffer1, buffer2 } of diffIndices(file.slice(bom.length).split(LINE_END), lines)) {
    const [start, removed] = buffer1
    while (next < start) newEnds.push(ends[next++])
    for (let added = 0; added < buffer2[1]; added++)
      newEnds.push(ends[Math.max(start + Math.min(added, removed - 1), 0)])
    next += removed
  }
  const all = newEnds.concat(ends.slice(next))
  return bom + lines.map((line, at) => (at === lines.length - 1 ? line : line + (all[at] ?? ends.at(-1)))).join('')
}

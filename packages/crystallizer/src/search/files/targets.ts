import type { Invocation, Operand } from './commands.ts'

/** A file that a command replaces if it is there. */
export interface Target {
  file: Operand
  /** With this, `file` is a folder, and the target has this one's name inside it. */
  named?: Operand
}

function targetsAt({ file, sources, isFolder }: Invocation['replaced'][number]): Target[] {
  if (!sources) return [{ file }]
  const inside = sources.map((named) => ({ file, named }))
  if (isFolder || sources.length !== 1 || /\/$|(?:^|\/)\.\.?$/.test(file.path)) return inside
  // Only the disk knows whether a name with no extension is a folder.
  return /[^/]\.[a-z]\w*$/i.test(file.path) ? [{ file }] : [{ file }, ...inside]
}

export function targetsOf({ outputs, replaced }: Invocation): Target[] {
  return [...outputs.map((file) => ({ file })), ...replaced.flatMap(targetsAt)].filter(
    ({ file }) => !/^\/dev\/|^-$/.test(file.path),
  )
}

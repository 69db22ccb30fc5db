// What one program does with its arguments, by the table of programs. `words` are the program and its arguments.
import { operandsIn } from './options.ts'
import { byUsualOutput } from './programs/files.ts'
import type { Change, Program } from './programs/program.ts'
import { PROGRAMS } from './programs/table.ts'
import { argumentsOf, programOf, type Word } from './words.ts'

export type { Change }

export const factsOf = (program: string): Program => PROGRAMS.get(program) ?? {}

/** Whether the program itself is proven to change nothing. */
export function isReadOnlyCall(program: string, args: Word[]): boolean {
  const { isReadOnly } = factsOf(program)
  return isReadOnly === true || (isReadOnly?.(argumentsOf(args)) ?? false)
}

/** The operands that it may open to read. */
export function readsOf(words: Word[]): Word[] {
  const { opens } = factsOf(programOf(words))
  if (opens === 'none') return []
  return operandsIn(words.slice(1), /^(?:-[xg]|--(?:exclude|ignore|glob)[\w-]*)$/).slice(opens ? 1 : 0)
}

/** The paths that it changes, as far as its arguments tell. */
export function changesOf(words: Word[]): Change[] {
  const { changes = byUsualOutput } = factsOf(programOf(words))
  return changes(words.slice(1))
}

/** Says what it may change besides those paths. Nothing is returned when they are all. */
export function unnamedChangesOf(words: Word[]): string | undefined {
  const [name, ...args] = words
  if (!name) return undefined
  const program = programOf(words)
  const anything = `what ${program} changed`
  // A project's own ./test is not the system's.
  if (name.text.includes('/') && !/^(?:\/usr(?:\/local)?)?\/bin\/[^/]+$/.test(name.text)) return anything
  if (isReadOnlyCall(program, args)) return undefined
  const { changes, mayDoMore } = factsOf(program)
  const more = changes ? mayDoMore?.(args) : true
  return more === true ? anything : more || undefined
}

/** The programs that do their work outside this machine. */
export const outsidePrograms = (): string[] => [...PROGRAMS.keys()].filter((name) => factsOf(name).writesOutside)

/** Whether a call that was really made changes something outside this machine. An unknown program is taken to. */
export const writesOutside = ([program = '', ...args]: string[]): boolean =>
  factsOf(program).writesOutside?.(args) ?? true

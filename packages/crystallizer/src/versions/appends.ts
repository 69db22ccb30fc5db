// A branch for a file that is there meets files as people save them. `>>` would join its line to an unfinished last one.
import type { StepFile } from '@crystra/workflow/language/schema'
import { MAY_NEED_ESCAPING } from '../search/terms/kept-as-text.ts'

const EXPRESSION = String.raw`\$\{\{(?:(?!\}\}).)*\}\}`
const wordWithout = (signs: string): string => String.raw`((?:${EXPRESSION}|[^${signs}"'$\x60\\\n])+)`
const APPEND = new RegExp(String.raw`^(?:echo|printf '%s\\n') "${wordWithout('')}" >> ${wordWithout(' ;&|<>*?~')}$`)

/** Turns each command that only adds a line to a text file into an edit, which keeps the file's line endings. */
export function withAppendsAsEdits(steps: StepFile[]): StepFile[] {
  let isAllProse = true
  const edited = steps.map((step): StepFile => {
    const { id, run, ...rest } = step
    const [, line, path] = APPEND.exec(String(run)) ?? []
    const isReadLater = JSON.stringify(steps).includes(`steps.${id}.`)
    if (!line || !path || /\.(?:json|ya?ml)$/.test(path) || isReadLater) {
      isAllProse &&= ['file', 'require', 'stop'].some((kind) => kind in step)
      return step
    }
    isAllProse &&= /\.(?:md|txt)$/.test(path) && !line.includes('|')
    return { ...rest, change: path, edits: [{ insert: line }] }
  })
  // That guard was for the commands. Outside a table, a line of prose may hold any punctuation.
  return isAllProse ? edited.filter(({ message }) => message !== MAY_NEED_ESCAPING) : edited
}

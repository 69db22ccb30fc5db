// A branch for a file that is there meets files as people save them. `>>` would join its line to an unfinished last one.
import type { StepFile } from '@crystra/workflow/language/schema'

const EXPRESSION = String.raw`\$\{\{(?:(?!\}\}).)*\}\}`
const wordWithout = (signs: string): string => String.raw`((?:${EXPRESSION}|[^${signs}"'$\x60\\\n])+)`
const APPEND = new RegExp(String.raw`^(?:echo|printf '%s\\n') "${wordWithout('')}" >> ${wordWithout(' ;&|<>*?~')}$`)

/** Turns each command that only adds a line to a text file into an edit, which keeps the file's line endings. */
export const withAppendsAsEdits = (steps: StepFile[]): StepFile[] =>
  steps.map((step) => {
    const { id, run, ...rest } = step
    const [, line, path] = APPEND.exec(String(run)) ?? []
    if (!line || !path || /\.(?:json|ya?ml)$/.test(path)) return step
    if (JSON.stringify(steps).includes(`steps.${id}.`)) return step
    return { ...rest, change: path, edits: [{ insert: line }] }
  })

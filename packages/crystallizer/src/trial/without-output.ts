// A draft chooses what it prints and writes, and can encode whatever it reads so that no redaction knows it.
// These are its faults for a model that may not read everything: they quote the draft and the turn, and never the run.
import { isInside } from '@crystra/host-kit/paths'
import { shorten } from '@crystra/host-kit/text'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { allSteps } from '@crystra/workflow/language/plan'
import type { Outcome } from '../evidence/outcome.ts'
import { diffOf, type Read } from './compare/files.ts'
import type { Differences } from './compare/index.ts'

const MOST_DIFFS = 5

/** Whether a text could have been made from this template. */
export const fitsTemplate = (text: string, template: string): boolean =>
  template.split(/\$\{\{.*?\}\}/s).every((part) => text.includes(part.trim()))

/** Names the step at which a run stopped, in the workflow's own words. */
export function stopWithoutOutput(error: string, bundle: Bundle): string {
  const steps = allSteps(workflowIn(bundle))
  const named = /^Step "(?:[^"]*\.)?([^".[]+)[^".]*" failed/.exec(error)?.[1]
  const step =
    steps.find(({ id }) => id === named) ??
    steps.find(({ file: { message, fail } }) => (message ?? fail) && fitsTemplate(error, String(message ?? fail)))
  if (!step) return 'It stopped at a condition that did not hold, or an expression that could not be worked out.'
  const { require, message, fail, run, change, file, tool } = step.file
  const words = Object.entries({ require, message, fail, run, change, file, tool }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${shorten(String(value), 300)}`,
  )
  return `It stopped at the step "${step.id}" (${words.join('; ')}).`
}

/** Keeps the turn's side, and of the workflow's only the kind of each deed. `hidden` are paths from the workspace. */
export async function differencesWithoutOutput(
  { stray, missing, diff }: Differences,
  { files }: Outcome,
  hidden: string[],
  read: Read,
): Promise<Differences> {
  const open = [...files.values()].filter(({ path }) => !hidden.some((each) => isInside(`/${path}`, `/${each}`)))
  const isOwed = (deed: string): boolean => open.some(({ path }) => deed === `left other content in ${path}`)
  const kinds: Record<string, string> = {
    created: 'created another file',
    changed: 'changed another file',
    removed: 'removed another file',
    committed: 'committed other content',
    put: 'made another commit, or put a branch or a tag elsewhere',
    deleted: 'deleted another branch or tag',
    switched: 'ended on another branch',
    ran: 'ran another command that reaches outside',
    called: 'called a tool otherwise',
    tried: 'tried to reach the network',
  }
  const deeds = stray.map((deed) => (isOwed(deed) ? deed : (kinds[deed.split(' ')[0] ?? ''] ?? 'wrote something else')))
  const shown = open.filter(({ path }) => diff?.includes(`/${path}\n`)).slice(0, MOST_DIFFS)
  const diffs = shown.map(({ path, before, after }) => diffOf(String(path), [before, after], ['before', 'turn'], read))
  return { stray: [...new Set(deeds)], missing, diff: (await Promise.all(diffs)).join('\n') || undefined }
}

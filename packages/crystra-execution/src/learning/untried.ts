// What a person should know of a learned workflow before adopting it.
import { sha256 } from '@crystra/host-kit/files'
import { shorten } from '@crystra/host-kit/text'
import { allSteps } from '@crystra/workflow/language/plan'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import type { Crystra } from '../runs/crystra.ts'
import type { LessonTurn } from '../store/lessons.ts'
import { journalIfAny } from '../store/open.ts'

/** A digest of what a workflow does, whatever it is called. */
export function behaviourOf({ name: _name, description: _description, ...rest }: WorkflowFile): string {
  return sha256(JSON.stringify(rest))
}

export function untriedIn(turns: LessonTurn[]): string[] {
  const trials = turns.flatMap(({ trial }) => trial ?? [])
  const passed = trials.filter(({ verdict }) => verdict === 'reproduced')
  const onFiles = turns.filter(({ calls }) => calls.some(({ tool }) => /^(?:bash|write|edit|read)$/.test(tool)))
  const isConfirmed = onFiles.length === 0 || passed.some(({ basis }) => basis === 'snapshot')
  const stoodIn = passed.some(({ basis }) => basis === 'commit')
    ? 'Earlier commits stood in for the workspace.'
    : 'It has not been run on any files.'
  const wrong = trials.filter(({ verdict }) => verdict === 'wrong').length
  const hasSnapshot = trials.some(({ basis }) => basis === 'snapshot')
  return [
    wrong > 0 && `It is wrong on ${wrong} of its recorded turns.`,
    !isConfirmed &&
      hasSnapshot &&
      wrong === 0 &&
      'It reproduces no turn that has a snapshot, so little shows that it is right.',
    !isConfirmed &&
      !hasSnapshot &&
      `It is untried until a recorded turn confirms it: no turn that it reproduces has a snapshot. ${stoodIn}`,
    turns.length === 1 && 'It rests on one turn, which proves little: nothing shows what it does with other values.',
    turns.length === 2 &&
      turns.some(({ draftedBy }) => draftedBy) &&
      'The model saw both turns, so no turn shows what it does with values that are new to it.',
    ...new Set(trials.flatMap(({ untried = [] }) => untried)),
  ].filter((sentence) => typeof sentence === 'string')
}

/** The steps that can only stop a run. Workflows of the first release have "fail" where later ones have "require". */
function checksIn(workflow: WorkflowFile): { condition: string; words: string }[] {
  return allSteps(workflow).flatMap(({ kind, file }) => {
    if (kind !== 'require' && kind !== 'fail') return []
    const condition = JSON.stringify([file.if, file.require ?? (file.if === undefined && file.fail)])
    return { condition, words: String(file.message ?? file.fail ?? file.require) }
  })
}

/** Names the checks that a new version drops or changes. No turn may need them, so the trial cannot miss them. */
export function lostChecks(old: WorkflowFile, next: WorkflowFile): string[] {
  const kept = checksIn(next)
  const lost = checksIn(old).filter(({ condition }) => !kept.some((check) => check.condition === condition))
  const sentences = lost.map(({ words }) => {
    // A long expression would crowd out the words around it.
    const brief = words.replace(/\$\{\{.*?\}\}/gs, (part) => (part.length > 40 ? '…' : part))
    const shown = shorten(brief.replace(/\s+/g, ' ').trim(), 200)
    return kept.some((check) => check.words === words)
      ? `It has another condition for this check of the old version: “${shown}”`
      : `It no longer has this check of the old version: “${shown}”`
  })
  return [...new Set(sentences)]
}

/** Gives the turns that a workflow was learned from or tried on, oldest first. They were redacted before they were stored. */
export function lessonTurnsOf(crystra: Crystra, workspace: string, name: string): LessonTurn[] {
  return journalIfAny(crystra)?.lessons.turnsOf(workspace, name) ?? []
}

/** The same for the version that waits to be adopted, if one does. */
export function latestTurnsOf(crystra: Crystra, workspace: string, name: string): LessonTurn[] {
  const [version] = journalIfAny(crystra)?.versions.list(workspace, name) ?? []
  return version && !version.isDeclined ? version.turns : lessonTurnsOf(crystra, workspace, name)
}

/** Says what the trial of a learned workflow did not show. A workflow that was written by hand had no trial. */
export function untriedOf(crystra: Crystra, workspace: string, file: WorkflowFile): string[] {
  const turns = lessonTurnsOf(crystra, workspace, file.name)
  const tried = turns.findLast(({ trial }) => trial)?.trial
  if (!tried) return []
  return tried.behaviour === behaviourOf(file)
    ? untriedIn(turns)
    : [`It has been edited since its trial. Try it again: crystra replay ${file.name}`]
}

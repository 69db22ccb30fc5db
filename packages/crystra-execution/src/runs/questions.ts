// The questions that runs put to people, and their answers.
import { journalIfAny, journalOf } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import {
  AlreadyAnsweredError,
  answerQuestion,
  chooseQuestion,
  type Decision,
  type OpenQuestion,
  openQuestions,
} from './driver/decisions.ts'
import type { FollowJob } from './driver/job.ts'
import { showSealed } from './guards/secrets.ts'
import { requireWorkspace } from './relocate.ts'

/**
 * Names a question by its step, which may be left out when only one waits, or by its slot. A slot is one round of a
 * gate, so an answer to it cannot land on a later round.
 */
type WhichQuestion = { step: string | undefined } | { slot: string }

/** Records a person's answer, and gives the job that carries the run on. */
export function answerRun(crystra: Crystra, id: string, which: WhichQuestion, decision: Decision): FollowJob {
  const run = crystra.run(id)
  const journal = journalOf(crystra)
  const open =
    'slot' in which
      ? openQuestions(journal, run).find(({ slot }) => slot === which.slot)
      : chooseQuestion(journal, run, which.step)
  if (!open) throw new AlreadyAnsweredError('That has been answered already, or the run has ended.')
  // An answer cannot be taken back, so it is not recorded while the run has nowhere to go on.
  if (run.status !== 'running') requireWorkspace(run)
  answerQuestion(journal, run, open, decision)
  return { verb: 'follow', run: id }
}

/** Lists the run's questions that have no answer yet, with any secret masked. */
export function unansweredQuestions(crystra: Crystra, run: RunRecord) {
  const journal = journalOf(crystra)
  const answered = new Set(journal.posted(run).map(({ slot }) => slot))
  return openQuestions(journal, run)
    .filter(({ slot }) => !answered.has(slot))
    .map(({ slot, question: { step, kind, prompt, evidence = null, inputs = {} } }) => ({
      run: run.id,
      workflow: run.workflow,
      workspace: run.workspace,
      slot,
      step,
      kind,
      inputs,
      ...showSealed({ prompt, evidence }),
    }))
}

/** Lists the unanswered questions of every workspace, oldest run first. */
export function inbox(crystra: Crystra): ReturnType<typeof unansweredQuestions> {
  const runs = journalIfAny(crystra)?.runs.listOpen() ?? []
  return runs.flatMap((run) => (run.rest.blockedBy ? [] : unansweredQuestions(crystra, run)))
}

/** A question that one front is about to ask, while a person could still answer it from another. */
interface WatchedQuestion extends OpenQuestion {
  /** Whether the run already has an answer or a cancellation to go on with. */
  hasUndeliveredPost: boolean
  /** Whether the run has since been answered, cancelled or resumed from somewhere else. */
  isOutdated(): boolean
}

/** Gives the first question that the run waits on. A run that waits for a lock has none to ask yet. */
export function watchFirstQuestion(crystra: Crystra, id: string): WatchedQuestion | undefined {
  const run = crystra.run(id)
  const journal = journalOf(crystra)
  const [open] = run.rest.blockedBy ? [] : openQuestions(journal, run)
  if (!open) return undefined
  const posts = journal.posted(run).length
  return {
    ...open,
    hasUndeliveredPost: journal.undelivered(run).length > 0,
    isOutdated: () => journal.posted(run).length > posts || crystra.run(id).updatedAt !== run.updatedAt,
  }
}

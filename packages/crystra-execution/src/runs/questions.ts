// The questions that runs put to people, and their answers.
import { type Answer, DOUBT_PROMPT, type Question } from '@crystra/workflow/engine/protocol'
import type { Journal } from '../store/index.ts'
import { journalIfAny, journalOf } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import { resumeRun } from './control.ts'
import type { Crystra } from './crystra.ts'
import {
  AlreadyAnsweredError,
  answerQuestion,
  chooseQuestion,
  type Decision,
  type OpenQuestion,
  openQuestions,
} from './driver/decisions.ts'
import type { FollowJob, ResumeJob } from './driver/job.ts'
import { showSealed } from './guards/secrets.ts'
import { requireWorkspace } from './relocate.ts'
import { doubtsOf } from './reports/doubt.ts'
import { withoutRounds } from './reports/rounds.ts'

/**
 * Names a question by its step, which may be left out when only one waits, or by its slot. A slot is one round of a
 * gate, so an answer to it cannot land on a later round.
 */
type WhichQuestion = { step: string | undefined } | { slot: string }

/** Gives the doubts that no process has asked about yet. Their slots name this very try, as a recorded question's does. */
function unrecordedDoubts(journal: Journal, run: RunRecord): OpenQuestion[] {
  const recorded = new Set(openQuestions(journal, run).map(({ question }) => question.step))
  return doubtsOf(journal, run)
    .now.filter((step) => !recorded.has(step))
    .map((step) => ({
      slot: `doubt ${run.updatedAt} ${step}`,
      question: { type: 'question', step, kind: 'doubt', prompt: DOUBT_PROMPT },
    }))
}

/** Records a person's answer, and gives the job that carries the run on. */
export function answerRun(
  crystra: Crystra,
  id: string,
  which: WhichQuestion,
  decision: Decision,
): FollowJob | ResumeJob {
  const run = crystra.run(id)
  const journal = journalOf(crystra)
  const doubt = 'slot' in which && unrecordedDoubts(journal, run).find(({ slot }) => slot === which.slot)
  if (doubt) {
    const steps = [doubt.question.step]
    return decision.approved ? resumeRun(crystra, id, steps, []) : resumeRun(crystra, id, [], steps)
  }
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

/** Lists what people said to this gate before: in earlier rounds of a rework loop, or before the run was resumed. */
function earlierAnswers(journal: Journal, run: RunRecord, { kind, step }: Pick<Question, 'kind' | 'step'>): Answer[] {
  const posts = kind === 'gate' ? journal.posted(run) : []
  if (posts.length === 0) return []
  const { bundle } = journal.manifest(run.digest)
  const gate = withoutRounds(bundle, step)
  return posts.flatMap(({ event }) =>
    event.type === 'result' && event.outcome.kind === 'done' && withoutRounds(bundle, event.step) === gate
      ? (showSealed(event.outcome.value) as Answer)
      : [],
  )
}

/** Lists the run's questions that have no answer yet, with any secret masked. */
export function unansweredQuestions(crystra: Crystra, run: RunRecord) {
  const journal = journalOf(crystra)
  const open = [...(run.rest.blockedBy ? [] : openQuestions(journal, run)), ...unrecordedDoubts(journal, run)]
  const answered = new Set(open.length > 0 ? journal.posted(run).map(({ slot }) => slot) : [])
  const report = open.some(({ question }) => question.kind === 'doubt') ? crystra.report(run) : undefined
  const callOf = (step: string): string | null => report?.steps.find(({ id }) => id === step)?.title ?? null
  return open
    .filter(({ slot }) => !answered.has(slot))
    .map(({ slot, question: { step, kind, prompt, evidence = callOf(step), inputs = {} } }) => ({
      run: run.id,
      workflow: run.workflow,
      workspace: run.workspace,
      startedAt: run.start.startedAt,
      runInputs: showSealed(run.start.inputs),
      slot,
      step,
      kind,
      earlier: earlierAnswers(journal, run, { kind, step }),
      inputs,
      /** The failed writes that going on from a doubt runs again. */
      repeats: kind === 'doubt' ? (report?.repeatsOnResume ?? []) : [],
      ...showSealed({ prompt, evidence }),
    }))
}

/** Lists the unanswered questions of every workspace, oldest run first. */
export function inbox(crystra: Crystra): ReturnType<typeof unansweredQuestions> {
  const runs = journalIfAny(crystra)?.runs.listOpen(['running', 'waiting', 'in-doubt', 'interrupted', 'failed']) ?? []
  return runs.flatMap((run) => unansweredQuestions(crystra, run))
}

/** A question that one front is about to ask, while a person could still answer it from another. */
interface WatchedQuestion extends OpenQuestion {
  earlier: Answer[]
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
    earlier: earlierAnswers(journal, run, open.question),
    hasUndeliveredPost: journal.undelivered(run).length > 0,
    isOutdated: () => journal.posted(run).length > posts || crystra.run(id).updatedAt !== run.updatedAt,
  }
}

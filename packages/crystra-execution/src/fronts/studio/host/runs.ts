import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import * as Type from 'typebox'
import type { Journal } from '../../../store/index.ts'
import type { RunRecord } from '../../../store/runs.ts'
import {
  answerQuestion,
  checkResume,
  openQuestions,
  requestCancel,
  unsettledSteps,
} from '../../../runs/driver/decisions.ts'
import type { ResumeJob } from '../../../runs/driver/job.ts'
import { showSealed } from '../../../runs/guards/secrets.ts'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { catalogOf, type StudioHost } from './studio-host.ts'
import { diagramOf } from '@crystra/workflow/language/diagram'
import { stepDetail } from '../../../runs/step-detail.ts'
import { mostTelling, traceOf } from '../../../runs/reports/timeline.ts'
import { partsOf, TYPED_INPUTS } from './workflows.ts'

const OF_RUN = { run: Type.String() }
const STEPS = Type.Array(Type.String())
const CARD_STEPS = 8

/** Those with no answer yet. An answer names its slot, so it cannot land on a later round of the same gate. */
export function questionsOf(journal: Journal, run: RunRecord) {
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

/** A blocked run's record names the holder of the lock until it is resumed, however long ago that one ended. */
function blockerOf(journal: Journal, { rest: { blockedBy } }: RunRecord) {
  return blockedBy ? { ...blockedBy, hasEnded: !journal.runs.listOpen().some(({ id }) => id === blockedBy.run) } : null
}

export const runEndpoints = (host: StudioHost, { crystra } = host) => ({
  runs: endpoint(
    {
      workspace: Type.Optional(Type.String()),
      status: Type.String(),
      search: Type.String(),
      limit: Type.Integer({ minimum: 1 }),
    },
    ({ workspace, status, search, limit }) => {
      const wanted = search.trim().toLowerCase()
      const all =
        crystra.journalIfAny?.runs.list(workspace === undefined ? undefined : catalogOf(host, workspace).workspace) ??
        []
      const found = all.filter(
        (run) =>
          (!status || run.status === status) &&
          `${run.id} ${run.workflow} ${run.start.session}`.toLowerCase().includes(wanted),
      )
      const rows = found
        .slice(0, limit)
        .map(({ id, workflow, status: own, workspace: folder, start: { startedAt, origin, profile } }) => ({
          id,
          workflow,
          status: own,
          workspace: folder,
          startedAt,
          origin,
          profile,
        }))
      return { rows, total: found.length, hasAny: all.length > 0 }
    },
  ),

  run: endpoint(OF_RUN, ({ run: id }) => {
    const run = crystra.run(id)
    const { journal } = crystra
    const { steps, ...report } = crystra.report(run)
    const spans = traceOf(journal.outline(run), steps, Date.now())
    // A loop's own span speaks for its items.
    const byStep = Map.groupBy(
      spans.filter((span) => !span.id.endsWith(']')),
      (span) => span.id.replace(/\[\d+\]/g, ''),
    )
    return {
      ...report,
      spans,
      statuses: [...byStep].map(([step, own]) => [step, mostTelling(own.map((span) => span.status))] as const),
      diagram: diagramOf(workflowIn(journal.manifest(run.digest).bundle)),
      questions: questionsOf(journal, run),
      unsettled: report.resumable
        ? unsettledSteps(run, steps)
            .filter((step) => step.title !== undefined)
            .map((step) => step.id)
        : [],
      blockedBy: blockerOf(journal, run),
    }
  }),

  step: endpoint({ ...OF_RUN, step: Type.String() }, ({ run: id, step }) => {
    const run = crystra.run(id)
    return {
      ...stepDetail(crystra.journal, run, step),
      report: crystra.report(run).steps.find((each) => each.id === step) ?? null,
    }
  }),

  manifest: endpoint(OF_RUN, ({ run }) => partsOf(crystra.journal.manifest(crystra.run(run).digest))),

  /** For a tool call in chat. The log names its run only once the call has ended. */
  card: endpoint({ call: Type.String(), run: Type.Optional(Type.String()) }, ({ call, run = host.runOfCall(call) }) => {
    const record = run === undefined ? undefined : crystra.journalIfAny?.runs.find(run)
    if (!record) return null
    const { id, status, steps, modelCalls, error, heldUpBy } = crystra.report(record)
    const begun = steps.filter(
      (step) => step.status !== 'pending' && (step.status !== 'succeeded' || !/[.[]/.test(step.id)),
    )
    const left = steps.filter((step) => step.status === 'pending').length
    return {
      id,
      status,
      modelCalls,
      error,
      heldUpBy,
      latest: begun.slice(-CARD_STEPS),
      left,
      hasMore: begun.length > CARD_STEPS,
    }
  }),

  inbox: endpoint({}, () => {
    const journal = crystra.journalIfAny
    return journal?.runs.listOpen().flatMap((run) => (run.rest.blockedBy ? [] : questionsOf(journal, run))) ?? []
  }),

  answer: endpoint(
    { ...OF_RUN, slot: Type.String(), approved: Type.Boolean(), comment: Type.String(), inputs: TYPED_INPUTS },
    ({ run: id, slot, ...decision }) => {
      requirePerson('answer a run')
      const run = crystra.run(id)
      const open = openQuestions(crystra.journal, run).find((question) => question.slot === slot)
      if (!open) throw new UsageError('That has been answered already, or the run has ended.')
      answerQuestion(crystra.journal, run, open, decision)
      return host.launch({ verb: 'follow', run: id })
    },
  ),

  resume: endpoint({ ...OF_RUN, retry: STEPS, skip: STEPS }, (given) => {
    requirePerson('resume a run')
    const job: ResumeJob = { verb: 'resume', ...given }
    checkResume(crystra.journal, crystra.run(job.run), job)
    return host.launch(job)
  }),

  cancel: endpoint(OF_RUN, ({ run }) => {
    requirePerson('cancel a run')
    requestCancel(crystra.journal, crystra.run(run))
    return host.launch({ verb: 'follow', run })
  }),
})

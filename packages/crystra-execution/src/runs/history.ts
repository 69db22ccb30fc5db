// Reading what the store holds about runs. Nothing here changes it.
import type { Json } from '@crystra/host-kit/json'
import type { Store } from '@crystra/host-kit/store'
import type { Manifest } from '../store/manifests.ts'
import { measuresOf } from '../store/measures.ts'
import { journalIfAny, journalOf } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import { unsettledSteps } from './driver/decisions.ts'
import { unansweredQuestions } from './questions.ts'
import { analyse, type Analysis } from './reports/analysis.ts'
import { resultOf } from './reports/report.ts'
import { traceOf } from './reports/timeline.ts'

/** Lists the runs of one workspace, or of all when none is given, newest first. */
export function listRuns(crystra: Crystra, workspace: string | undefined, limit?: number): RunRecord[] {
  return journalIfAny(crystra)?.runs.list(workspace, limit) ?? []
}

/** Unlike `crystra.run`, this does not throw for a run that is unknown or was pruned. */
export function findRun(crystra: Crystra, id: string): RunRecord | undefined {
  return journalIfAny(crystra)?.runs.find(id)
}

/** Gives a workflow as it was when a run, an adoption or a task froze it. */
export function frozenManifest(crystra: Crystra, digest: string): Manifest {
  return journalOf(crystra).manifest(digest)
}

/** Gives what the step's last successful call returned. */
export function stepResult(crystra: Crystra, run: RunRecord, step: string): Json {
  return resultOf(journalOf(crystra), run, step)
}

/** Gives the run's report with its timeline, and what a person could do about it now. */
export function inspectRun(crystra: Crystra, run: RunRecord) {
  const journal = journalOf(crystra)
  const { steps, ...report } = crystra.report(run)
  const { blockedBy } = run.rest
  const unsettled = report.resumable ? unsettledSteps(run, steps) : []
  return {
    ...report,
    spans: traceOf(journal.outline(run), steps, Date.now()),
    questions: unansweredQuestions(crystra, run),
    /** The calls that a person may retry or skip. */
    unsettled: unsettled.filter(({ title }) => title !== undefined).map(({ id }) => id),
    /** The record names the holder of the lock until the run is resumed, however long ago that holder ended. */
    blockedBy: blockedBy
      ? { ...blockedBy, hasEnded: !journal.runs.listOpen().some(({ id }) => id === blockedBy.run) }
      : null,
  }
}

/** Sums up a workflow's ended runs, by day and by version. */
export function analyseWorkflow(crystra: Crystra, workspace: string, name: string): Analysis {
  const journal = journalIfAny(crystra)
  return analyse(journal ? measuresOf(journal.store, workspace, name) : [])
}

/** Changes whenever any process writes to the store. */
export function historyRevision(crystra: Crystra): string {
  return String(journalIfAny(crystra)?.store.revision())
}

/** Changes when the process of a running run dies, which writes nothing to the store. */
export function livenessStamp(crystra: Crystra): string {
  const runs = journalIfAny(crystra)?.runs.listOpen(['running']) ?? []
  return runs.map(({ status }) => status).join()
}

/** Gives `crystra doctor` the database to check for damage, if it has been made. */
export function databaseToCheck(crystra: Crystra): Store | undefined {
  return journalIfAny(crystra)?.store
}

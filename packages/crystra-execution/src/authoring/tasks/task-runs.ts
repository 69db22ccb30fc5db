import type { Crystra } from '../../runs/crystra.ts'
import type { StartJob } from '../../runs/driver/job.ts'
import { statusOfRun } from '../../runs/history.ts'
import { journalOf } from '../../store/open.ts'
import { hasEnded, type RunRecord, type RunStatus } from '../../store/runs.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { planNameOf } from './task-file.ts'

export interface TaskRun {
  id: string
  revision: number
  status: RunStatus
  startedAt: string
  /** A run that was pruned has none. */
  record: RunRecord | undefined
}

/** Lists the runs of every revision of a task, newest first, with those that were pruned. */
export function runsOfTask(crystra: Crystra, workspace: string, name: string): TaskRun[] {
  const { runs } = journalOf(crystra)
  // A workflow may itself be called "task-NAME", and its runs belong to no revision.
  const kept = runs.listOf(workspace, planNameOf(name)).flatMap((record) => {
    const { task, startedAt } = record.start
    return task ? { ...record, revision: task.revision, status: statusOfRun(crystra, record), startedAt, record } : []
  })
  const pruned = runs.listPrunedOfTask(workspace, planNameOf(name)).map((run) => ({ ...run, record: undefined }))
  return [...kept, ...pruned]
    .toSorted((a, b) => b.key - a.key)
    .map(({ id, revision, status, startedAt, record }) => ({ id, revision, status, startedAt, record }))
}

/** Whether the run goes on, or will once somebody answers or resumes it. */
export const isUnfinished = ({ record, status }: TaskRun): boolean => record !== undefined && !hasEnded(status)

/** The runs that a job would start beside. Only a task has any, since a workflow may well run twice at once. */
export const runsBeside = (crystra: Crystra, { task, workspace }: StartJob): TaskRun[] =>
  task ? runsOfTask(crystra, workspace, task.name).filter(isUnfinished) : []

export const latestRunOf = (runs: TaskRun[], { revision }: TaskRevision): TaskRun | undefined =>
  runs.find((run) => run.revision === revision)

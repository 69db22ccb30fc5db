import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { diagramWithSources } from '@crystra/workflow/language/diagram'
import * as Type from 'typebox'
import { boundSession, catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { overviewOf } from '../../../authoring/tasks/overview.ts'
import { asWritten } from '../../../authoring/tasks/task-file.ts'
import { isUnfinished, latestRunOf, runsBeside, runsOfTask, type TaskRun } from '../../../authoring/tasks/task-runs.ts'
import {
  confirmTask,
  draftTaskInForm,
  jobOfTask,
  listTasks,
  requireTask,
  type TaskRevision,
} from '../../../authoring/tasks/tasks.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE, NAMED, partsOf, TYPED_INPUTS } from './workflows.ts'

const EXACT = { ...NAMED, revision: Type.Integer() }
const RUN_IDS = Type.Optional(Type.Array(Type.String()))
const REVISES = Type.Optional(Type.Object({ name: Type.String(), revision: Type.Integer() }))

function shownRun(run: TaskRun) {
  const { record, ...rest } = run
  return { ...rest, isPruned: !record, isUnfinished: isUnfinished(run) }
}

/** What a heading or a row says of a task: how this run stands, and then how any other unfinished run does. */
function statusesOf({ confirmedAt }: TaskRevision, run: TaskRun | undefined, runs: TaskRun[]): string[] {
  const unfinished = runs.filter(isUnfinished).map(({ status }) => status)
  const own = confirmedAt ? (run?.status ?? unfinished[0] ?? 'confirmed') : 'draft'
  return [...new Set([own, ...unfinished])]
}

export const taskEndpoints = (host: StudioHost, { crystra } = host) => ({
  tasks: endpoint(IN_WORKSPACE, (given) => {
    const { workspace } = catalogOf(host, given.workspace)
    return listTasks(crystra, workspace).map((task) => {
      const runs = runsOfTask(crystra, workspace, task.name)
      const statuses = statusesOf(task, latestRunOf(runs, task), runs)
      return { name: task.name, goal: task.goal.goal, revision: task.revision, statuses }
    })
  }),

  task: endpoint({ ...NAMED, revision: Type.Optional(Type.Integer()), run: Type.Optional(Type.String()) }, (given) => {
    const { workspace } = catalogOf(host, given.workspace)
    const task = requireTask(crystra, workspace, given.name, given.revision)
    const { revisions, surfaces, plan, runs, run, latestText, binding } = overviewOf(
      crystra,
      workspace,
      task,
      given.run,
    )
    const file = plan && workflowIn(plan.bundle)
    return {
      ...task,
      revisions,
      surfaces,
      plan:
        plan && file
          ? { parts: partsOf(plan), diagram: diagramWithSources(asWritten(plan, task.text)), inputs: file.inputs ?? {} }
          : null,
      latestText,
      statuses: statusesOf(task, run, runs),
      /** The run that the surfaces describe. */
      run: run ? shownRun(run) : null,
      runs: runs.map(shownRun),
      session: boundSession(host, binding) ?? null,
    }
  }),

  'task/draft': endpoint({ ...IN_WORKSPACE, text: Type.String(), revises: REVISES }, ({ workspace, text, revises }) => {
    requirePerson('draft a task from here')
    const { name, revision } = draftTaskInForm(crystra, catalogOf(host, workspace), text, revises)
    return { name, revision }
  }),

  'task/confirm': endpoint(EXACT, ({ name, revision, ...given }) => {
    requirePerson('confirm a task')
    const { workspace } = catalogOf(host, given.workspace)
    confirmTask(crystra, workspace, requireTask(crystra, workspace, name, revision))
  }),

  /** `beside` names the unfinished runs that the person was shown, and agreed to start another beside. */
  'task/run': endpoint(
    { ...EXACT, inputs: TYPED_INPUTS, beside: RUN_IDS },
    ({ name, revision, inputs, beside, ...given }) => {
      requirePerson('run a task')
      const { workspace } = catalogOf(host, given.workspace)
      const job = jobOfTask(crystra, workspace, requireTask(crystra, workspace, name, revision), inputs)
      const unseen = runsBeside(crystra, job).find(({ id }) => !beside?.includes(id))
      if (unseen)
        throw new UsageError(
          `${unseen.id}, another run of this task, has not finished, so nothing was started. Look at that first.`,
        )
      return host.launch(job)
    },
  ),
})

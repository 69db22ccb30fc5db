import { endpoint } from '@crystra/host-kit/endpoints'
import { requirePerson } from '@crystra/host-kit/person'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { diagramWithSources } from '@crystra/workflow/language/diagram'
import * as Type from 'typebox'
import { boundSession, catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { overviewOf } from '../../../authoring/tasks/overview.ts'
import { asWritten } from '../../../authoring/tasks/task-file.ts'
import {
  confirmTask,
  draftTaskInForm,
  jobOfTask,
  listTasks,
  requireTask,
  runsOfTask,
} from '../../../authoring/tasks/tasks.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE, NAMED, partsOf, TYPED_INPUTS } from './workflows.ts'

const EXACT = { ...NAMED, revision: Type.Integer() }
const REVISES = Type.Optional(Type.Object({ name: Type.String(), revision: Type.Integer() }))

export const taskEndpoints = (host: StudioHost, { crystra } = host) => ({
  tasks: endpoint(IN_WORKSPACE, (given) => {
    const { workspace } = catalogOf(host, given.workspace)
    return listTasks(crystra, workspace).map((task) => ({
      name: task.name,
      goal: task.goal.goal,
      revision: task.revision,
      status: runsOfTask(crystra, workspace, task)[0]?.status ?? (task.confirmedAt ? 'confirmed' : 'draft'),
    }))
  }),

  task: endpoint({ ...NAMED, revision: Type.Optional(Type.Integer()) }, (given) => {
    const { workspace } = catalogOf(host, given.workspace)
    const task = requireTask(crystra, workspace, given.name, given.revision)
    const { revisions, surfaces, plan, latestRun, latestText, binding } = overviewOf(crystra, workspace, task)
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
      run: latestRun?.record?.id ?? null,
      /** It is known even once the run has been pruned. */
      lastRun: latestRun ? { status: latestRun.status, startedAt: latestRun.startedAt } : null,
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

  'task/run': endpoint({ ...EXACT, inputs: TYPED_INPUTS }, ({ name, revision, inputs, ...given }) => {
    requirePerson('run a task')
    const { workspace } = catalogOf(host, given.workspace)
    return host.launch(jobOfTask(crystra, workspace, requireTask(crystra, workspace, name, revision), inputs))
  }),
})

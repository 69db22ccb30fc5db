import { endpoint } from '@crystra/host-kit/endpoints'
import { requirePerson } from '@crystra/host-kit/person'
import * as Type from 'typebox'
import { boundSession } from '../../../authoring/drafts/for-agent.ts'
import { namespaceOf } from '../../../store/bindings.ts'
import { personName } from '../../../runs/driver/decisions.ts'
import { surfacesOf } from '../../../authoring/tasks/surfaces.ts'
import { confirmTask, draftTask, jobOfTask, requireTask, runsOfTask } from '../../../authoring/tasks/tasks.ts'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { catalogOf, type StudioHost } from './studio-host.ts'
import { diagramOf } from '@crystra/workflow/language/diagram'
import { IN_WORKSPACE, NAMED, partsOf, TYPED_INPUTS } from './workflows.ts'

const EXACT = { ...NAMED, revision: Type.Integer() }

export const taskEndpoints = (host: StudioHost, { crystra } = host) => ({
  tasks: endpoint(IN_WORKSPACE, (given) => {
    const { workspace } = catalogOf(host, given.workspace)
    return (crystra.journalIfAny?.tasks.list(workspace) ?? []).map((task) => ({
      name: task.name,
      goal: task.goal.goal,
      revision: task.revision,
      status: runsOfTask(crystra.journal, workspace, task)[0]?.status ?? (task.confirmedAt ? 'confirmed' : 'draft'),
    }))
  }),

  task: endpoint({ ...NAMED, revision: Type.Optional(Type.Integer()) }, (given) => {
    const { workspace } = catalogOf(host, given.workspace)
    const task = requireTask(crystra.journalIfAny, workspace, given.name, given.revision)
    const { journal } = crystra
    const revisions = journal.tasks.revisions(workspace, task.name)
    const [run] = runsOfTask(journal, workspace, task)
    const manifest = task.digest === null ? undefined : journal.manifest(task.digest)
    const file = manifest && workflowIn(manifest.bundle)
    const bound = journal.bindings.of(namespaceOf('task', workspace, task.name))
    return {
      ...task,
      revisions: revisions.map(({ revision }) => revision),
      surfaces: surfacesOf(
        journal,
        task,
        revisions.find(({ revision }) => revision < task.revision),
        run,
      ),
      plan: manifest && file ? { parts: partsOf(manifest), diagram: diagramOf(file), inputs: file.inputs ?? {} } : null,
      run: run?.id ?? null,
      session: boundSession(host, bound && { session: bound.session, workspace, notifies: false }) ?? null,
    }
  }),

  'task/draft': endpoint({ ...IN_WORKSPACE, text: Type.String() }, ({ workspace, text }) => {
    requirePerson('draft a task from here')
    const { name, revision } = draftTask(crystra.journal, catalogOf(host, workspace), text, 'task', personName())
    return { name, revision }
  }),

  'task/confirm': endpoint(EXACT, ({ name, revision, ...given }) => {
    requirePerson('confirm a task')
    const { workspace } = catalogOf(host, given.workspace)
    confirmTask(crystra.journal, workspace, requireTask(crystra.journal, workspace, name, revision))
  }),

  'task/run': endpoint({ ...EXACT, inputs: TYPED_INPUTS }, ({ name, revision, inputs, ...given }) => {
    requirePerson('run a task')
    const { workspace } = catalogOf(host, given.workspace)
    return host.launch(
      jobOfTask(crystra.journal, workspace, requireTask(crystra.journal, workspace, name, revision), inputs),
    )
  }),
})

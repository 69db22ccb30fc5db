import type { Crystra } from '../../runs/crystra.ts'
import { namespaceOf } from '../../store/bindings.ts'
import { journalOf } from '../../store/open.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { surfacesOf } from './surfaces.ts'
import { runsOfTask } from './tasks.ts'

/** Gathers all that is known of one revision of a task. Studio shows it, and an export writes it out. */
export function overviewOf(crystra: Crystra, workspace: string, task: TaskRevision) {
  const journal = journalOf(crystra)
  const revisions = journal.tasks.revisions(workspace, task.name)
  const previous = revisions.find(({ revision }) => revision < task.revision)
  const [latestRun] = runsOfTask(crystra, workspace, task)
  const bound = journal.bindings.of(namespaceOf('task', workspace, task.name))
  return {
    revisions: revisions.map(({ revision }) => revision),
    surfaces: surfacesOf(journal, task, previous, latestRun),
    plan: task.digest === null ? undefined : journal.manifest(task.digest),
    latestRun,
    latestText: (revisions[0] ?? task).text,
    binding: bound && { session: bound.session, workspace, notifies: false },
  }
}

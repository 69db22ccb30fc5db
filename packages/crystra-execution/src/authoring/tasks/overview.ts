import type { Crystra } from '../../runs/crystra.ts'
import { namespaceOf } from '../../store/bindings.ts'
import { journalOf } from '../../store/open.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { surfacesOf } from './surfaces.ts'
import { latestRunOf, runsOfTask } from './task-runs.ts'

/**
 * Gathers all that is known of one revision of a task, and of one of its runs: the one named, or else its latest.
 * Studio shows it, and an export writes it out.
 */
export function overviewOf(crystra: Crystra, workspace: string, task: TaskRevision, runId?: string) {
  const journal = journalOf(crystra)
  const revisions = journal.tasks.revisions(workspace, task.name)
  const previous = revisions.find(({ revision }) => revision < task.revision)
  const runs = runsOfTask(crystra, workspace, task.name)
  const run = runs.find(({ id, revision }) => id === runId && revision === task.revision) ?? latestRunOf(runs, task)
  const bound = journal.bindings.of(namespaceOf('task', workspace, task.name))
  return {
    revisions: revisions.map(({ revision }) => revision),
    surfaces: surfacesOf(crystra, task, previous, run),
    plan: task.digest === null ? undefined : journal.manifest(task.digest),
    runs,
    run,
    latestText: (revisions[0] ?? task).text,
    binding: bound && { session: bound.session, workspace, notifies: false },
  }
}

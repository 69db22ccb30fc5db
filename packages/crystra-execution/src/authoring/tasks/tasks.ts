import { join } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import { formatBytes } from '@crystra/host-kit/text'
import { LIMITS } from '@crystra/workflow/language/limits'
import { suggest } from '@crystra/workflow/language/suggest'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { manifestOf } from '../../runs/catalog/manifest.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { personName } from '../../runs/driver/decisions.ts'
import { type StartJob, startJob } from '../../runs/driver/job.ts'
import { namespaceOf } from '../../store/bindings.ts'
import { notePath } from '../../store/folders.ts'
import { journalIfAny, journalOf } from '../../store/open.ts'
import type { RevisingCheck, TaskRevision } from '../../store/tasks.ts'
import { parseTask } from './task-file.ts'
import { runsOfTask } from './task-runs.ts'

export type { TaskRevision }

export const THE_AGENT = 'the agent'

/** Freezes the plan with the workflows that it calls, as they are now. Nothing runs. */
export function draftTask(
  crystra: Crystra,
  catalog: Catalog,
  text: string,
  shownAs: string,
  by: string,
  checkRevising?: RevisingCheck,
): TaskRevision {
  const { goal, manifest } = checkTask(catalog, text, shownAs)
  notePath(crystra.folder, catalog.workspace)
  return journalOf(crystra).tasks.draft(catalog.workspace, goal, text, manifest, by, checkRevising)
}

/** Reads a task with the workflows that it calls, and saves nothing. It throws what a draft would be refused for. */
export function checkTask(catalog: Catalog, text: string, shownAs: string) {
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    throw new UsageError(`A task is at most ${formatBytes(LIMITS.fileBytes)}.`)
  const { goal, plan } = parseTask(text, shownAs)
  const manifest =
    plan && manifestOf(catalog, { ...plan, path: join(catalog.roots[0], 'workflows', shownAs.replace(/.*[\\/]/, '')) })
  return { goal, manifest }
}

/** Drafts a task from Studio's form. `revises` is the revision that the form began from, unless it is for a new task. */
export function draftTaskInForm(
  crystra: Crystra,
  catalog: Catalog,
  text: string,
  revises: Pick<TaskRevision, 'name' | 'revision'> | undefined,
): TaskRevision {
  return draftTask(crystra, catalog, text, 'task', personName(), ({ name, revision }) => {
    if (name !== revises?.name)
      throw new UsageError(
        `There is already a task "${name}", so nothing was saved. Choose another name, or open that task and revise it.`,
      )
    if (revision !== revises.revision)
      throw new UsageError(`${name} has a newer revision, ${revision}, so nothing was saved. Merge it first.`)
  })
}

/**
 * Drafts a task for the model. The session that drafts a new task becomes the one in which it is discussed. To revise
 * anything but its own draft, the model has to name the latest revision.
 */
export function draftTaskForAgent(
  crystra: Crystra,
  catalog: Catalog,
  text: string,
  session: string,
  revises: number | undefined,
): TaskRevision {
  const { bindings } = journalOf(crystra)
  const namespaceFor = (name: string): string => namespaceOf('task', catalog.workspace, name)
  const task = draftTask(crystra, catalog, text, 'yaml', THE_AGENT, ({ name, revision, draftedBy }) => {
    const isOwn = draftedBy === THE_AGENT && bindings.of(namespaceFor(name))?.session === session
    if (isOwn || revises === revision) return
    throw new UsageError(
      `There is already a task "${name}", at revision ${revision}, so nothing was saved. For a new task, choose another name. ` +
        `To revise that one, read it, then draft again with "revision": ${revision}.`,
    )
  })
  if (task.revision === 1 && !bindings.of(namespaceFor(task.name)))
    bindings.set(namespaceFor(task.name), { session, revision: '', notifies: 0 })
  return task
}

/** Lists the latest revision of each task. */
export function listTasks(crystra: Crystra, workspace: string): TaskRevision[] {
  return journalIfAny(crystra)?.tasks.list(workspace) ?? []
}

/** Gives that exact revision, or the latest when none is named. */
export function requireTask(crystra: Crystra, workspace: string, name: string, revision?: number): TaskRevision {
  const all = journalIfAny(crystra)?.tasks.revisions(workspace, name) ?? []
  const found = revision === undefined ? all[0] : all.find((each) => each.revision === revision)
  if (found) return found
  if (all[0]) throw new UsageError(`${name} has no revision ${revision}. Its latest is ${all[0].revision}.`)
  throw new UsageError(
    `There is no task "${name}".${suggest(
      name,
      listTasks(crystra, workspace).map((each) => each.name),
    )}`,
  )
}

export function requirePlan({ name, revision, digest }: TaskRevision): string {
  if (digest === null) throw new UsageError(`Revision ${revision} of ${name} has no plan. Draft one with "steps".`)
  return digest
}

export function confirmTask(crystra: Crystra, workspace: string, task: TaskRevision): TaskRevision {
  requirePlan(task)
  journalOf(crystra).tasks.confirm(workspace, task, personName())
  return requireTask(crystra, workspace, task.name, task.revision)
}

/** Gives the job that runs a revision. The caller asks the person first if the task has an unfinished run. */
export function jobOfTask(crystra: Crystra, workspace: string, task: TaskRevision, given: JsonObject): StartJob {
  const { name, revision, goalRevision, planRevision } = task
  const manifest = journalOf(crystra).manifest(requirePlan(task))
  if (task.confirmedAt === null || planRevision === null)
    throw new UsageError(
      `Revision ${revision} of ${name} is not confirmed. Read it, then: crystra task confirm ${name} --revision ${revision}`,
    )
  const inDoubt = runsOfTask(crystra, workspace, name).find(
    (run) => run.revision === revision && run.status === 'in-doubt',
  )
  if (inDoubt)
    throw new UsageError(
      `${inDoubt.id}, a run of this revision, is in doubt: its write may have taken effect. ` +
        `Retry, skip or cancel that first. See: crystra status ${inDoubt.id}`,
    )
  return { ...startJob(workspace, manifest, given, 'command'), task: { name, revision, goalRevision, planRevision } }
}

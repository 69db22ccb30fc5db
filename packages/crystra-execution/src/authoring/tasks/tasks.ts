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
import type { RunRecord } from '../../store/runs.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { parseTask, planNameOf } from './task-file.ts'

export type { TaskRevision }

/** Freezes the plan with the workflows that it calls, as they are now. Nothing runs. */
export function draftTask(crystra: Crystra, catalog: Catalog, text: string, shownAs: string, by: string): TaskRevision {
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    throw new UsageError(`A task is at most ${formatBytes(LIMITS.fileBytes)}.`)
  const { goal, plan } = parseTask(text, shownAs)
  const manifest =
    plan && manifestOf(catalog, { ...plan, path: join(catalog.roots[0], 'workflows', shownAs.replace(/.*[\\/]/, '')) })
  notePath(crystra.folder, catalog.workspace)
  return journalOf(crystra).tasks.draft(catalog.workspace, goal, text, manifest, by)
}

/** Drafts a task for the model. The session that drafts a new task becomes the one in which it is discussed. */
export function draftTaskForAgent(crystra: Crystra, catalog: Catalog, text: string, session: string): TaskRevision {
  const task = draftTask(crystra, catalog, text, 'yaml', 'the agent')
  const namespace = namespaceOf('task', catalog.workspace, task.name)
  if (task.revision === 1) journalOf(crystra).bindings.set(namespace, { session, revision: '', notifies: 0 })
  return task
}

/** Lists the latest revision of each task. */
export function listTasks(crystra: Crystra, workspace: string): TaskRevision[] {
  return journalIfAny(crystra)?.tasks.list(workspace) ?? []
}

/** Whether any workspace has a task of this name. */
export function isTaskName(crystra: Crystra, name: string): boolean {
  return journalIfAny(crystra)?.tasks.existsAnywhere(name) ?? false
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

export function jobOfTask(crystra: Crystra, workspace: string, task: TaskRevision, given: JsonObject): StartJob {
  const { name, revision, goalRevision, planRevision } = task
  const manifest = journalOf(crystra).manifest(requirePlan(task))
  if (task.confirmedAt === null || planRevision === null)
    throw new UsageError(
      `Revision ${revision} of ${name} is not confirmed. Read it, then: crystra task confirm ${name} --revision ${revision}`,
    )
  return { ...startJob(workspace, manifest, given, 'command'), task: { name, revision, goalRevision, planRevision } }
}

/** Lists the runs of this exact revision, newest first. */
export const runsOfTask = (crystra: Crystra, workspace: string, { name, revision }: TaskRevision): RunRecord[] =>
  journalOf(crystra)
    .runs.listOf(workspace, planNameOf(name))
    .filter(({ start }) => start.task?.revision === revision)

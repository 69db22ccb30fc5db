import { join } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import type { Journal } from '../../store/index.ts'
import type { RunRecord } from '../../store/runs.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { LIMITS } from '@crystra/workflow/language/limits'
import { formatBytes } from '@crystra/host-kit/text'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { personName } from '../../runs/driver/decisions.ts'
import type { StartJob } from '../../runs/driver/job.ts'
import { manifestOf } from '../../runs/catalog/manifest.ts'
import { suggest } from '@crystra/workflow/language/suggest'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { parseTask, planNameOf } from './task-file.ts'

/** Freezes the plan with the workflows that it calls, as they are now. Nothing runs. */
export function draftTask(journal: Journal, catalog: Catalog, text: string, shownAs: string, by: string): TaskRevision {
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    throw new UsageError(`A task is at most ${formatBytes(LIMITS.fileBytes)}.`)
  const { goal, plan } = parseTask(text, shownAs)
  const manifest =
    plan && manifestOf(catalog, { ...plan, path: join(catalog.roots[0], 'workflows', shownAs.replace(/.*[\\/]/, '')) })
  return journal.tasks.draft(catalog.workspace, goal, text, manifest, by)
}

/** That exact revision, or the latest when none is named. */
export function requireTask(
  journal: Journal | undefined,
  workspace: string,
  name: string,
  revision?: number,
): TaskRevision {
  const all = journal?.tasks.revisions(workspace, name) ?? []
  const found = revision === undefined ? all[0] : all.find((each) => each.revision === revision)
  if (found) return found
  if (all[0]) throw new UsageError(`${name} has no revision ${revision}. Its latest is ${all[0].revision}.`)
  throw new UsageError(
    `There is no task "${name}".${suggest(name, journal?.tasks.list(workspace).map((each) => each.name) ?? [])}`,
  )
}

export function requirePlan({ name, revision, digest }: TaskRevision): string {
  if (digest === null) throw new UsageError(`Revision ${revision} of ${name} has no plan. Draft one with "steps".`)
  return digest
}

export function confirmTask(journal: Journal, workspace: string, task: TaskRevision): void {
  requirePlan(task)
  journal.tasks.confirm(workspace, task, personName())
}

export function jobOfTask(journal: Journal, workspace: string, task: TaskRevision, given: JsonObject): StartJob {
  const { name, revision, goalRevision, planRevision } = task
  const manifest = journal.manifest(requirePlan(task))
  if (task.confirmedAt === null || planRevision === null)
    throw new UsageError(
      `Revision ${revision} of ${name} is not confirmed. Read it, then: crystra task confirm ${name} --revision ${revision}`,
    )
  const inputs = resolveInputs(workflowIn(manifest.bundle).inputs ?? {}, given)
  return {
    verb: 'start',
    workspace,
    manifest,
    inputs,
    origin: 'command',
    task: { name, revision, goalRevision, planRevision },
  }
}

/** Those of this very revision, newest first. */
export const runsOfTask = (journal: Journal, workspace: string, { name, revision }: TaskRevision): RunRecord[] =>
  journal.runs.listOf(workspace, planNameOf(name)).filter(({ start }) => start.task?.revision === revision)

import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { sha256 } from '@crystra/host-kit/files'
import { redact, redactValue } from '@crystra/host-kit/redaction'
import { DURATION_PATTERN, parseDuration } from '@crystra/workflow/language/duration'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { loadManifest } from '../../runs/catalog/manifest.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { workflowDefinition } from '../drafts/workflow-definition.ts'
import { taskFaults } from '../exploration/coherence.ts'
import type { Exploration } from '../exploration/settings.ts'
import { ENVELOPE, MOST, TASK_FORMAT, WORKFLOW_FORMAT, WORKFLOW_PROJECTION } from '../exploration/shapes.ts'
import { listTasks, requireTask } from '../tasks/tasks.ts'
import { projectTask, projectWorkflow } from './project.ts'

interface ExportOptions {
  /** The names to export. With neither list, every task and workflow is exported. */
  task?: string[]
  workflow?: string[]
  /** The absolute path that the folder will have where it is read. */
  at?: string
  /** How long the export can be read, as a duration such as `7d`. */
  expires?: string
}

const asJson = (value: unknown): string => `${JSON.stringify(value)}\n`

function writeAll(folder: string, files: Record<string, string>): void {
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error('it is not empty')
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), text, { flag: 'wx' })
    }
  } catch (error) {
    throw new UsageError(`Cannot export to ${folder}: ${messageOf(error)}.`)
  }
}

/** Writes the two files, the sources and their lock, all redacted. Gives the reader's settings. */
export function exportForReview(
  crystra: Crystra,
  catalog: Catalog,
  folder: string,
  options: ExportOptions,
): { exploration: Exploration; expiresAt: string } {
  const { at = folder, expires = '7d' } = options
  if (!isAbsolute(at)) throw new UsageError('--at takes an absolute path.')
  const expiry = new Date(new RegExp(DURATION_PATTERN).test(expires) ? Date.now() + parseDuration(expires) : NaN)
  if (Number.isNaN(expiry.getTime()))
    throw new UsageError(`--expires takes a duration such as 12h or 7d, not "${expires}".`)
  const { workspace } = catalog
  const isAll = !options.task && !options.workflow
  const tasks = isAll
    ? listTasks(crystra, workspace)
    : [...new Set(options.task)].map((name) => requireTask(crystra, workspace, name))
  const workflows = (isAll ? catalog.names() : [...new Set(options.workflow)]).map((name) => ({
    manifest: loadManifest(catalog, catalog.pathOf(name)),
    definition: workflowDefinition(crystra, catalog, name),
  }))
  if (tasks.length + workflows.length === 0) throw new UsageError('This workspace has no task or workflow to export.')

  const sources = [
    ...tasks.map(({ name, text }) => [`tasks/${name}.txt`, redact(text)] as const),
    ...workflows.flatMap(({ definition: { id, files } }) =>
      files.map(({ content }, index) => [`workflows/${id}/${index}.txt`, redact(content)] as const),
    ),
  ]
  const lock = asJson({
    sourceRoot: join(at, 'sources'),
    sources: sources.map(([path, text]) => ({ path, sha256: sha256(text) })),
  })
  const [sourceLockDigest, expiresAt] = [sha256(lock), expiry.toISOString()]
  const entryOf = <Body>(adapterId: string, selection: object, body: Body) => ({
    selection,
    projection: {
      binding: { ...ENVELOPE, adapterId, sourceLockDigest, ...selection },
      provenance: 'service' as const,
      expiresAt,
      snapshotRevision: sha256(JSON.stringify(body)),
      ...body,
    },
  })
  const taskEntries = tasks.map((task) =>
    entryOf(
      TASK_FORMAT,
      {
        taskId: task.name,
        goalRevision: String(task.goalRevision),
        planRevision: task.planRevision && String(task.planRevision),
      },
      redactValue(projectTask(crystra, workspace, task)),
    ),
  )
  const workflowEntries = workflows.map(({ definition, manifest }) =>
    entryOf(
      WORKFLOW_FORMAT,
      {
        definitionId: definition.id,
        definitionRevision: definition.revision,
        workspaceId: sha256(workspace).slice(0, 16),
      },
      redactValue(projectWorkflow(definition, manifest)),
    ),
  )
  const data = {
    'tasks.json': asJson({ format: TASK_FORMAT, tasks: taskEntries }),
    'workflows.json': asJson({ format: WORKFLOW_FORMAT, workflows: workflowEntries }),
  }

  // What a reader would refuse is refused here, where the sender can act on it.
  const [fault] = [
    ...taskEntries.flatMap(({ projection }) => [...taskFaults(projection)]),
    ...workflowEntries.map(({ projection }) =>
      describeProblems(
        problemsIn(WORKFLOW_PROJECTION, projection).map((each) => ({
          ...each,
          path: `${projection.entry.definitionId}: ${each.path}`,
        })),
      ),
    ),
    Math.max(tasks.length, workflows.length) > MOST.entries && `There are over ${MOST.entries} tasks or workflows.`,
    (sources.length > MOST.sources || Object.values(data).some((text) => Buffer.byteLength(text) > MOST.fileBytes)) &&
      'It would be over 4 MiB or 1,000 files.',
  ].filter(Boolean)
  if (fault) throw new UsageError(`Cannot export that. ${fault}\nChoose less, with --task and --workflow.`)

  writeAll(folder, {
    ...Object.fromEntries(sources.map(([path, text]) => [`sources/${path}`, text])),
    ...data,
    'lock.json': lock,
  })
  return {
    exploration: {
      taskFile: join(at, 'tasks.json'),
      workflowFile: join(at, 'workflows.json'),
      sourceLockFile: join(at, 'lock.json'),
      sourceLockDigest,
    },
    expiresAt,
  }
}

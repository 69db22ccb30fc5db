// Nothing here is cached: the lock and each of its sources are checked on every read.
import { isUtf8 } from 'node:buffer'
import { isAbsolute, resolve } from 'node:path'
import { showTime } from '@crystra/host-kit/clock'
import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import * as Type from 'typebox'
import { readBounded, sha256 } from '@crystra/host-kit/files'
import { repeated, taskFaults, workflowFaults } from './coherence.ts'
import type { Config, Exploration } from './settings.ts'
import {
  ENVELOPE,
  LOCK,
  MOST,
  TASK_FORMAT,
  TASK_PROJECTION,
  TASK_SELECTION,
  type TaskProjection,
  type TaskSelection,
  WORKFLOW_FORMAT,
  WORKFLOW_PROJECTION,
  WORKFLOW_SELECTION,
  type WorkflowProjection,
  type WorkflowSelection,
} from './shapes.ts'

export type Entry<Selection, Projection> = { selection: Selection } & ({ projection: Projection } | { refusal: string })

export const bareDigest = (digest: unknown): string =>
  String(digest)
    .replace(/^sha256:/, '')
    .toLowerCase()

function bytesOf(path: string, limit: number): Buffer {
  try {
    return readBounded(path, limit)
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}.`)
  }
}

function parse<Schema extends Type.TSchema>(path: string, bytes: Buffer, schema: Schema): Type.Static<Schema> {
  try {
    if (!isUtf8(bytes)) throw new Error('it is not UTF-8')
    const value: unknown = JSON.parse(new TextDecoder().decode(bytes))
    const problems = describeProblems(problemsIn(schema, value))
    if (problems) throw new Error(problems)
    return value as Type.Static<Schema>
  } catch (error) {
    throw new UsageError(`${path} is refused: ${messageOf(error)}.`)
  }
}

/** Gives the real path of the sources' folder. */
export function checkLock({ sourceLockFile, sourceLockDigest }: Exploration): string {
  const bytes = bytesOf(sourceLockFile, MOST.lockBytes)
  if (sha256(bytes) !== bareDigest(sourceLockDigest))
    throw new UsageError(`${sourceLockFile} does not match sourceLockDigest.`)
  const { sourceRoot, sources } = parse(sourceLockFile, bytes, LOCK)
  if (!isAbsolute(sourceRoot)) throw new UsageError(`${sourceLockFile}: sourceRoot must be an absolute path.`)
  const root = realPathOf(sourceRoot)
  for (const source of sources) {
    const path = realPathOf(resolve(root, source.path))
    if (!isInside(path, root)) throw new UsageError(`The source ${source.path} is outside ${sourceRoot}.`)
    if (sha256(bytesOf(path, MOST.sourceBytes)) !== source.sha256)
      throw new UsageError(`The source ${source.path} has changed since it was locked. Ask for a new export.`)
  }
  return root
}

function* envelopeFaults(
  settings: Exploration,
  format: string,
  selection: object,
  projection: TaskProjection | WorkflowProjection,
): Generator<string> {
  const { binding, provenance, expiresAt, inputBinding } = projection
  for (const [key, value] of Object.entries({ ...ENVELOPE, adapterId: format, ...selection }))
    if (binding[key] !== value) yield `Its binding.${key} is not ${JSON.stringify(value)}.`
  if (bareDigest(binding.sourceLockDigest) !== bareDigest(settings.sourceLockDigest))
    yield 'It was made from another source lock.'
  if (provenance === 'fixture' && !settings.allowFixtures)
    yield 'It is a fixture, which needs exploration.allowFixtures.'
  if (!(Date.parse(expiresAt) > Date.now())) yield `It expired at ${showTime(expiresAt)}. Ask for a new export.`
  if (inputBinding && !isAbsolute(inputBinding.packageRoot))
    yield 'Its inputBinding.packageRoot is not an absolute path.'
}

interface Kind<Selection, Projection> {
  setting: 'taskFile' | 'workflowFile'
  format: string
  list: string
  id: keyof Selection
  schemas: [selection: Type.TSchema, projection: Type.TSchema]
  faults(projection: Projection, selection: Selection): Iterable<string>
}

/** A fault of the lock or the file is thrown. A fault of one projection refuses only that. */
function reader<Selection extends object, Projection extends TaskProjection | WorkflowProjection>(
  kind: Kind<Selection, Projection>,
) {
  const { setting, format, list, id, schemas, faults } = kind
  const entry = Type.Object({ selection: schemas[0], projection: Type.Unknown() })
  const schema = Type.Object({ format: Type.Enum([format]), [list]: Type.Array(entry, { maxItems: MOST.entries }) })
  return ({ exploration: settings, problems }: Config): Entry<Selection, Projection>[] => {
    if (problems) throw new UsageError(`In the crystra-execution section of settings.yaml, ${problems}.`)
    const path = settings?.[setting]
    if (!settings || !path) return []
    checkLock(settings)
    const file: Record<string, unknown> = parse(path, bytesOf(path, MOST.fileBytes), schema)
    const entries = file[list] as { selection: Selection; projection: Projection }[]
    const twice = repeated(entries.map(({ selection }) => selection[id]))
    if (twice !== undefined) throw new UsageError(`${path} is refused: it has "${String(twice)}" twice.`)
    return entries.map(({ selection, projection }) => {
      const misfits = describeProblems(problemsIn(schemas[1], projection).slice(0, 3))
      const [refusal] = misfits
        ? [`${misfits}.`]
        : [...envelopeFaults(settings, format, selection, projection), ...faults(projection, selection)]
      return refusal ? { selection, refusal } : { selection, projection }
    })
  }
}

export const readTasks = reader<TaskSelection, TaskProjection>({
  setting: 'taskFile',
  format: TASK_FORMAT,
  list: 'tasks',
  id: 'taskId',
  schemas: [TASK_SELECTION, TASK_PROJECTION],
  faults: taskFaults,
})

export const readWorkflows = reader<WorkflowSelection, WorkflowProjection>({
  setting: 'workflowFile',
  format: WORKFLOW_FORMAT,
  list: 'workflows',
  id: 'definitionId',
  schemas: [WORKFLOW_SELECTION, WORKFLOW_PROJECTION],
  faults: workflowFaults,
})

/** The projection of that exact selection, and never of another revision. */
export function projectionOf<Selection extends object, Projection>(
  entries: Entry<Selection, Projection>[],
  wanted: Partial<NoInfer<Selection>>,
): Projection {
  const found = entries.find(({ selection }) =>
    Object.entries(wanted).every(([key, value]) => selection[key as keyof Selection] === value),
  )
  if (!found) throw new UsageError('The exploration files do not have that, at that revision.')
  if ('refusal' in found) throw new UsageError(found.refusal)
  return found.projection
}

import { isAbsolute } from 'node:path'
import { describeProblems, problemsIn } from '@crystra/host-kit/config'

export interface Exploration {
  taskFile?: string
  workflowFile?: string
  sourceLockFile: string
  sourceLockDigest: string
  allowFixtures?: boolean
  resourceDraftRoot?: string
  allowResourceWrites?: boolean
  allowResourceNotifications?: boolean
}

/** With any problem, exploration stays off. */
export interface Config {
  exploration?: Exploration
  problems: string
}

const PATHS = ['taskFile', 'workflowFile', 'sourceLockFile', 'resourceDraftRoot'] as const
const FLAGS = ['allowFixtures', 'allowResourceWrites', 'allowResourceNotifications']

const closed = (properties: object, required: string[] = []): object => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})

const SCHEMA = closed({
  exploration: closed(
    {
      ...Object.fromEntries([
        ...PATHS.map((key) => [key, { type: 'string' }]),
        ...FLAGS.map((key) => [key, { type: 'boolean' }]),
      ]),
      sourceLockDigest: {
        type: 'string',
        pattern: '^(?:sha256:)?[0-9a-fA-F]{64}$',
        title: 'a SHA-256, as 64 hex digits',
      },
    },
    ['sourceLockFile', 'sourceLockDigest'],
  ),
})

function* conflictsIn(given: Exploration): Generator<string> {
  for (const key of PATHS)
    if (given[key] !== undefined && !isAbsolute(given[key])) yield `exploration.${key} must be an absolute path`
  if (!given.taskFile && !given.workflowFile) yield 'exploration needs a taskFile or a workflowFile'
  if (given.allowResourceWrites && !given.resourceDraftRoot)
    yield 'exploration.allowResourceWrites needs a resourceDraftRoot'
  if (given.allowResourceNotifications && !given.allowResourceWrites)
    yield 'exploration.allowResourceNotifications needs allowResourceWrites'
}

export function resolveConfig(given: unknown): Config {
  const { exploration } = given as { exploration?: Exploration }
  const problems =
    describeProblems(problemsIn(SCHEMA, given)) || (exploration ? [...conflictsIn(exploration)].join('; ') : '')
  return problems ? { problems } : { exploration, problems }
}

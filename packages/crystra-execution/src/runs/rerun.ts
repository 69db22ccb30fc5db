// A rerun is a new run of a workflow as it is now, with the inputs of an earlier run.
import { resolve } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import { type Bundle, secretNames, workflowIn } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { journalIfAny } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import { loadManifest, type Manifest } from './catalog/manifest.ts'
import type { Crystra } from './crystra.ts'
import { asArguments } from './driver/resuming.ts'
import { Secrets, secretsSealedIn } from './guards/secrets.ts'
import { requireWorkspace } from './relocate.ts'

export function runToRepeat(crystra: Crystra, id: string): RunRecord {
  if (journalIfAny(crystra)?.runs.findPruned(id))
    throw new UsageError(`${id} was pruned, so its inputs are gone. Give them again to "crystra run".`)
  const run = crystra.run(id)
  requireWorkspace(run)
  return run
}

/** Reads the run's workflow as it is now, from the run's own workspace. A task's run has no file. */
export function currentManifest(crystra: Crystra, { workspace, workflow, start }: RunRecord): Manifest {
  const catalog = crystra.catalog(workspace)
  return loadManifest(catalog, start.file === undefined ? catalog.pathOf(workflow) : resolve(workspace, start.file))
}

/** Says so when a run's workflow is no longer the one that it froze, since resuming will not use the new one. */
export function describeChangeSince(crystra: Crystra, run: RunRecord): string | undefined {
  if (run.start.task) return undefined
  try {
    if (currentManifest(crystra, run).digest === run.digest) return undefined
  } catch (error) {
    // An edit that broke the file is a change too. With no file or folder, there is nothing newer to run.
    if (!(error instanceof InvalidFileError)) return undefined
  }
  return (
    `${run.start.file ?? run.workflow} has changed since ${run.id} began, and that run keeps the earlier version. ` +
    `To run it as it is now: crystra rerun ${asArguments(run)}`
  )
}

export interface CarriedInputs {
  /** They have been checked, and hold the values of any secrets. */
  inputs: JsonObject
  /** The earlier inputs that the workflow no longer has. */
  dropped: string[]
}

/** Fits a run's inputs to a workflow that may have changed since. Those in `given` win. */
export function carryInputs(run: RunRecord, bundle: Bundle, given: JsonObject): CarriedInputs {
  const schemas = workflowIn(bundle).inputs ?? {}
  const earlier = Object.entries(run.start.inputs)
  const carried = earlier.filter(([name, value]) => {
    const schema = Object.hasOwn(schemas, name) && !Object.hasOwn(given, name) && schemas[name]
    // An input that was left out is stored as null, and takes the default that it has now.
    return schema && (value !== null || schema.default === undefined)
  })
  for (const [name, value] of carried) {
    const undeclared = secretsSealedIn(value).find((secret) => !secretNames(bundle).includes(secret))
    if (undeclared)
      throw new UsageError(
        `The input "${name}" held the secret ${undeclared}, which is no longer under "secrets" and would be stored ` +
          `in the clear. List it there again, or give the input with -i ${name}=…`,
      )
  }
  const sealed = Object.fromEntries(carried)
  const secrets = Secrets.require(secretsSealedIn(sealed), process.env)
  try {
    return {
      inputs: resolveInputs(schemas, { ...secrets.unseal(sealed), ...given }),
      dropped: earlier.flatMap(([name]) => (Object.hasOwn(schemas, name) ? [] : name)),
    }
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    throw new UsageError(
      `${secrets.mask(error.message)}\nThe inputs are those of ${run.id}. Change one with -i key=value.`,
    )
  }
}

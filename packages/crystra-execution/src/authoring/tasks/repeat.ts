import type { JsonObject } from '@crystra/host-kit/json'
import type { Crystra } from '../../runs/crystra.ts'
import type { StartJob } from '../../runs/driver/job.ts'
import { frozenManifest } from '../../runs/history.ts'
import { carryInputs, currentManifest } from '../../runs/rerun.ts'
import type { RunRecord } from '../../store/runs.ts'
import { jobOfTask, requirePlan, requireTask } from './tasks.ts'

export interface Repetition {
  job: StartJob
  /** The earlier inputs that the workflow no longer has. */
  dropped: string[]
}

/** Gives a new run like an earlier one. A task has no file, so its run repeats the revision that was confirmed for it. */
export function repetitionOf(crystra: Crystra, run: RunRecord, given: JsonObject): Repetition {
  const { workspace, start } = run
  const task = start.task && requireTask(crystra, workspace, start.task.name, start.task.revision)
  const manifest = task ? frozenManifest(crystra, requirePlan(task)) : currentManifest(crystra, run)
  const { inputs, dropped } = carryInputs(run, manifest.bundle, given)
  const job: StartJob = task
    ? jobOfTask(crystra, workspace, task, inputs)
    : { verb: 'start', workspace, manifest, inputs, origin: 'command', file: start.file }
  return { job, dropped }
}

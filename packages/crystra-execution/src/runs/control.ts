// What a person can do to a run that exists. Each action records the decision, and gives the job that carries it out.
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { journalOf } from '../store/open.ts'
import { isResumable } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import { hasCleanUp } from './driver/attach.ts'
import { requestCancel } from './driver/decisions.ts'
import type { FollowJob, Host, Job, ResumeJob } from './driver/job.ts'
import { NO_PROFILE } from './driver/origin.ts'
import { resumeEvents } from './driver/resuming.ts'
import { requireWorkspace } from './relocate.ts'
import type { RunReport } from './reports/report.ts'

const CANCEL_POLL_MS = 100

/** Where a job has to run. */
export interface JobPlace {
  bundle: Bundle
  workspace: string
  /** It is not set for a new run, or for one that began without DSH. Those may use any profile. */
  profile: string | undefined
}

/** A run goes on in the workspace and profile where it began, so that the same rules apply. */
export function placeOfJob(crystra: Crystra, job: Job): JobPlace {
  if (job.verb === 'start') return { bundle: job.manifest.bundle, workspace: job.workspace, profile: undefined }
  const run = crystra.run(job.run)
  requireWorkspace(run)
  const { digest, workspace, start } = run
  return {
    bundle: journalOf(crystra).manifest(digest).bundle,
    workspace,
    profile: start.profile === NO_PROFILE ? undefined : start.profile,
  }
}

/** Refuses a resume that cannot work, before a host is started for it. */
export function resumeRun(crystra: Crystra, id: string, retry: string[], skip: string[], seenAt?: number): ResumeJob {
  const run = crystra.run(id)
  const job: ResumeJob = { verb: 'resume', run: id, retry, skip, seenAt: seenAt ?? run.updatedAt }
  resumeEvents(journalOf(crystra), run, job)
  return job
}

/** Cancels a run. A process that is running it notices by itself, and otherwise the job ends it. */
export function cancelRun(crystra: Crystra, id: string): FollowJob {
  const run = crystra.run(id)
  requestCancel(journalOf(crystra), run)
  return { verb: 'follow', run: id }
}

/** Cancelling a run that owes no clean-up runs no step, so this host has none to offer. */
const NO_HOST: Host = {
  profile: '',
  session: '',
  signal: new AbortController().signal,
  canHandBack: false,
  executor: () => () => Promise.resolve({ kind: 'aborted', started: false }),
}

/**
 * Waits until no process has the cancelled run, and ends it here. It returns nothing when that takes a host, because
 * the run has "finally" steps or is on another engine.
 */
export async function finishCancelWithoutHost(crystra: Crystra, job: FollowJob): Promise<RunReport | undefined> {
  while (crystra.run(job.run).status === 'running') await sleep(CANCEL_POLL_MS)
  const run = crystra.run(job.run)
  const canCleanUp = existsSync(run.workspace) && hasCleanUp(journalOf(crystra).manifest(run.digest))
  const needsHost = isResumable(run) && (run.start.engine !== undefined || canCleanUp)
  return needsHost ? undefined : crystra.perform(job, NO_HOST)
}

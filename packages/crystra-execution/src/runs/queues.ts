// A run that meets a lock whose holder waits for a person is parked: it has no process, but keeps its place in the queue.
import { messageOf } from '@crystra/host-kit/errors'
import { lockNames } from '@crystra/workflow/language/bundle'
import type { Journal } from '../store/index.ts'
import { type RunAhead, waitsForPerson } from '../store/locks.ts'
import { journalIfAny, journalOf } from '../store/open.ts'
import type { RunRecord } from '../store/runs.ts'
import type { Crystra } from './crystra.ts'
import type { FollowJob, ResumeJob } from './driver/job.ts'
import { showSealed } from './guards/secrets.ts'
import { NO_PROFILE } from './driver/origin.ts'

/** Gives the job that the lock held up. An answer or a cancellation must not become a resume, which retries what failed. */
function heldUpJob(journal: Journal, run: RunRecord): FollowJob | ResumeJob {
  const posts = journal.undelivered(run)
  const follows = posts.some(({ type }) => type === 'cancel' || !run.rest.deferred)
  return follows
    ? { verb: 'follow', run: run.id }
    : { verb: 'resume', run: run.id, retry: [], skip: [], seenAt: run.updatedAt }
}

/** Takes up each parked run when its turn comes. Several processes may do so at once, since only one can claim a run. */
export class QueueKeeper {
  private readonly crystra: Crystra
  private readonly launch: (job: FollowJob | ResumeJob) => Promise<unknown>
  private readonly launching = new Set<string>()
  private journal: Journal | undefined
  private isStopped = false

  constructor(crystra: Crystra, launch: QueueKeeper['launch']) {
    this.crystra = crystra
    this.launch = launch
  }

  /** Resolves once each run whose turn has come has been launched, or left to a person. */
  async moveQueues(): Promise<void> {
    const journal = this.isStopped ? undefined : journalIfAny(this.crystra)
    if (!journal) return
    if (!this.journal) {
      journal.queueKeepers.forgetDead()
      journal.queueKeepers.acquire()
      this.journal = journal
    }
    const due = journal.locks
      .queued()
      .filter((run) => run.rest.goesOnByItself && !this.launching.has(run.id) && !journal.locks.firstAhead(run))
    await Promise.all(due.map((run) => this.takeUp(journal, run)))
  }

  stop(): void {
    this.isStopped = true
    this.journal?.queueKeepers.release()
  }

  private async takeUp(journal: Journal, run: RunRecord): Promise<void> {
    this.launching.add(run.id)
    try {
      await this.launch(heldUpJob(journal, run))
    } catch (error) {
      // A launch that DSH's own exit cut short is tried again at its next start.
      if (!this.isStopped) journal.locks.leaveToPerson(run, messageOf(error))
    } finally {
      this.launching.delete(run.id)
    }
  }
}

/** A run that has left its queues would have to wait for whichever run has one of its locks now. */
function holderOfAnyLock(journal: Journal, run: RunRecord): RunAhead | undefined {
  for (const lock of lockNames(journal.manifest(run.digest).bundle)) {
    const holder = journal.locks.holderOf(run.workspace, lock)
    if (holder) return { lock, run: holder }
  }
  return undefined
}

/** Says what keeps a run from its locks at this moment. It gives null for a run that does not wait for one. */
export function lockWaitOf(crystra: Crystra, run: RunRecord) {
  const journal = journalOf(crystra)
  const { blockedBy, goesOnByItself, couldNotGoOn = null } = run.rest
  const isInQueue = run.status === 'running' || goesOnByItself === true
  if (!isInQueue && !blockedBy) return null
  const ahead = isInQueue ? journal.locks.obstacleTo(run) : holderOfAnyLock(journal, run)
  const lock = ahead?.lock ?? blockedBy?.lock
  if (lock === undefined) return null
  return {
    lock,
    /** It is null once the lock is free. */
    holder: ahead
      ? { id: ahead.run.id, workflow: ahead.run.workflow, waitsForPerson: waitsForPerson(ahead.run) }
      : null,
    goesOnByItself: isInQueue,
    beganWithoutHost: run.start.profile === NO_PROFILE,
    couldNotGoOn,
  }
}

/** Lists the runs of every workspace that wait for a lock, oldest first. */
export function runsBehindLocks(crystra: Crystra) {
  return (journalIfAny(crystra)?.runs.listOpen(['running', 'waiting']) ?? []).flatMap((run) => {
    const wait = lockWaitOf(crystra, run)
    const { id, workflow, workspace, start } = run
    return wait
      ? { run: id, workflow, workspace, startedAt: start.startedAt, runInputs: showSealed(start.inputs), wait }
      : []
  })
}

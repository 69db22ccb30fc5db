import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@crystra/host-kit/errors'
import type { Batch } from '@crystra/workflow/engine/entries'
import type { RunLog } from '@crystra/workflow/engine/ports'
import type { Event, RunSpec } from '@crystra/workflow/engine/protocol'
import type { RemoteRunStop, RemoteRun } from '@crystra/workflow/engine/remote'
import { drive, type RunStop } from '@crystra/workflow/engine/runner'
import type { Journal, StoredLog } from '../../store/index.ts'
import type { Manifest } from '../../store/manifests.ts'
import type { RunRecord, StopDetails, RunStatus } from '../../store/runs.ts'
import { type Bundle, lockNames, workflowIn } from '@crystra/workflow/language/bundle'
import { AtomicRun } from '../atomic/atomic-run.ts'
import type { Host } from './job.ts'
import { clearLeftovers } from '../guards/orphans.ts'
import { workRemotely } from './remote.ts'
import { guardResources, resourcesOnDisk } from '../guards/resources.ts'
import type { Secrets } from '../guards/secrets.ts'

/** A run that this process owns. */
export interface Attachment {
  journal: Journal
  run: RunRecord
  manifest: Manifest
  secrets: Secrets
  host: Host
  events: Event[]
  isCancelling: boolean
}

type Say = RemoteRun['say']
type Left = [status: RunStatus, rest: StopDetails]

const LOCK_POLL_MS = 100

/** Takes the run as far as it goes, and records where that was. */
export async function attach(attachment: Attachment): Promise<void> {
  const { journal, run, manifest, host } = attachment
  const log = journal.log(run)
  const release = ([status, rest]: Left): Promise<void> =>
    journal.runs.release(run.key, status, rest, Math.max(run.batches, log.size()))
  host.onProgress?.({ type: 'run', id: run.id, workflow: run.workflow })
  const say = announcer(attachment)
  try {
    const left = await takeLocks(attachment, say)
    say(undefined)
    const atomic = workflowIn(manifest.bundle).atomic ? new AtomicRun(journal.folder, run) : undefined
    await release(left ?? (await goOn(attachment, log, say, atomic)))
    atomic?.forgetIfEnded()
  } catch (error) {
    // If this fails too, the run reads as interrupted once this process lets go of its runs.
    await release(['interrupted', {}]).catch(() => {})
    throw error
  }
}

async function goOn(attachment: Attachment, log: StoredLog, say: Say, atomic: AtomicRun | undefined): Promise<Left> {
  const { engine } = attachment.host
  if (engine) return toLeft(await workRemotely(engine, attachment, log, say), attachment)
  if (!atomic) return toLeft(await work(attachment, log, say), attachment)
  // A process that died while it put the files back has already decided how the run ends.
  const rest = atomic.decidedEnding ?? (await atomic.checked(await work(attachment, log, say, atomic)))
  const [status, record] = toLeft(rest, attachment)
  if (rest.status !== 'failed' && rest.status !== 'cancelled') return [status, record]
  const ending = rest.status === 'failed' ? { ...rest, error: attachment.secrets.mask(rest.error) } : rest
  return [status, { ...record, resumable: false, putBack: await atomic.putBack(ending) }]
}

/** Tells the run's own front what holds it up, and the others through the journal. */
function announcer({ journal, run, host }: Attachment): Say {
  let said: string | undefined
  return (text) => {
    if (text === said) return
    journal.runs.noteHoldUp(run.key, (said = text))
    if (text) host.onProgress?.({ type: 'message', text })
  }
}

/** Nothing once the run holds its locks, else where it is left. */
async function takeLocks(
  { journal, run, manifest, host, isCancelling }: Attachment,
  say: Say,
): Promise<Left | undefined> {
  const locks = lockNames(manifest.bundle)
  if (locks.length === 0) return undefined
  const hasBegun = !journal.outline(run).next().done
  const cancelSlot = journal.slots(run).cancel
  if (isCancelling && !hasBegun) return ['cancelled', {}]
  if (isCancelling && !hasCleanUp(manifest)) return undefined
  journal.runs.joinQueues(run, locks)
  for (let ahead = journal.runs.holderAhead(run.key); ahead; ahead = journal.runs.holderAhead(run.key)) {
    if (ahead.run.status !== 'running') return ['waiting', { blockedBy: { lock: ahead.lock, run: ahead.run.id } }]
    if (host.signal.aborted) return ['interrupted', {}]
    if (journal.posted(run).some(({ slot }) => slot === cancelSlot)) {
      if (!hasBegun) return ['cancelled', {}]
      if (!hasCleanUp(manifest)) return undefined
    }
    say(`Queued behind ${ahead.run.id} for the lock "${ahead.lock}".`)
    await sleep(LOCK_POLL_MS)
  }
  return undefined
}

export function hasCleanUp({ bundle }: Manifest): boolean {
  return Object.values(bundle.workflows).some((workflow) => workflow.finally)
}

export function specOf({ id, start }: RunRecord, bundle: Bundle, secrets: Secrets): RunSpec {
  const { inputs, startedAt, timeZone, confirmInputs } = start
  return { bundle, inputs: secrets.unseal(inputs), run: { id, startedAt, timeZone }, confirmInputs }
}

function work(
  { run, manifest, secrets, host, events, isCancelling }: Attachment,
  stored: StoredLog,
  say: Say,
  atomic?: AtomicRun,
): Promise<RunStop> {
  const log: RunLog = {
    history: () => Iterator.from(stored.history()).map((batch) => secrets.unsealBatch(batch)),
    receive: () => stored.receive().map((event) => secrets.unsealEvent(event)),
    async append(batch: Batch) {
      const sealed = secrets.sealBatch(batch)
      await stored.append(sealed)
      host.onProgress?.({ type: 'batch', batch: sealed })
    },
  }
  const executor = host.executor(run.id, secrets)
  const execute = guardResources(atomic?.watch(executor) ?? executor, resourcesOnDisk(manifest), run.workspace)
  return drive({
    spec: specOf(run, manifest.bundle, secrets),
    log,
    events,
    signal: host.signal,
    execute: (call, context) =>
      execute(call, context).then(
        (outcome) => secrets.maskOutcome(outcome),
        (error: unknown) => Promise.reject(new Error(secrets.mask(messageOf(error)))),
      ),
    clearLeftovers: (calls) => clearLeftovers(run.id, calls, isCancelling, say, host.signal).then(() => say(undefined)),
  })
}

function toLeft(rest: RemoteRunStop, { run, manifest, secrets, host }: Attachment): Left {
  if (rest.status === 'succeeded')
    return ['succeeded', { outputs: secrets.seal(rest.outputs), reply: secrets.seal(rest.reply) }]
  if (rest.status === 'cancelled') return ['cancelled', { declined: rest.declined }]
  if (rest.status !== 'failed') return [rest.status, {}]
  const error = secrets.mask(rest.error)
  const handsBack =
    host.canHandBack && run.start.origin !== 'command' && workflowIn(manifest.bundle).fallback === 'agent'
  return handsBack && !rest.refused
    ? ['handed-back', { error }]
    : ['failed', { error, resumable: rest.resumable, home: rest.home }]
}

import { setTimeout as sleep } from 'node:timers/promises'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import {
  type Client,
  isGrpcDeadlineError,
  WorkflowExecutionAlreadyStartedError,
  WorkflowNotFoundError,
} from '@temporalio/client'
import { Slots } from '@crystra/workflow/engine/slots'
import type { Batch, RemoteRunStop, RemoteRun } from './engine.ts'
import { hasEnded, MESSAGES, type Progress, queueOf, RUN_WORKFLOW, type RunState } from './protocol.ts'
import type { Settings } from './settings.ts'

const POLL_MS = { least: 30, most: 400 }
const DEADLINE_MS = 5000
const SILENT = 'Waiting for Temporal, or for a "crystra worker" in a folder of the same name as this workspace.'

/** Starts a run on Temporal, or finds it there, and copies its record until it comes to rest. */
export async function follow(client: Client, settings: Settings, run: RemoteRun): Promise<RemoteRunStop> {
  const { facts, log, signal, say } = run
  const handle = client.workflow.getHandle(facts.run)
  const known: Batch[] = [...log.history()]
  const slots = known.reduce((own, batch) => own.follow(batch), new Slots())
  const events = [...run.events]
  const sent = new Set<string>()
  let standing: RemoteRun['standing'] | 'found' = run.standing
  let copied = known.length
  let [hasInterrupted, wait] = [false, POLL_MS.least]
  const briefly = <Value>(ask: () => Promise<Value>): Promise<Value> =>
    client.withDeadline(Date.now() + DEADLINE_MS, ask)
  const slotOf = (event: (typeof events)[number]): string =>
    event.type === 'result' ? (slots.questions.get(event.step)?.slot ?? '') : slots.cancel

  /** A failed run's workflow has closed, and a new one goes on from the copy. */
  async function start(home = run.home): Promise<void> {
    const posts = Object.fromEntries(log.receive().map((event) => [slotOf(event), event]))
    const state: RunState = {
      spec: run.spec,
      facts,
      heartbeatMs: settings.heartbeatMs,
      batches: known,
      events,
      posts,
      home,
      lost: [],
    }
    await client.workflow
      .start(RUN_WORKFLOW, {
        workflowId: facts.run,
        taskQueue: queueOf(settings.taskQueue, run.project),
        args: [state],
        workflowTaskTimeout: '20s',
        staticSummary: facts.workflow,
        workflowIdReusePolicy: standing === 'new' ? 'REJECT_DUPLICATE' : 'ALLOW_DUPLICATE',
      })
      .then(() => (events.length = 0))
      .catch((error: unknown) =>
        error instanceof WorkflowExecutionAlreadyStartedError ? undefined : Promise.reject(error),
      )
    standing = 'found'
  }

  /** What the person said was about the run as they saw it, and lapses if that has moved on. */
  async function find(): Promise<void> {
    const last = await handle.query<Progress, [number]>(MESSAGES.progress, copied).catch((error: unknown) => {
      if (!(error instanceof WorkflowNotFoundError && standing === 'failed')) throw error
    })
    const rewinds = events.some((event) => event.type === 'resume' && event.rewinds)
    if (last && (last.batches.length > 0 || !last.rest)) events.length = 0
    else if (!last || (last.rest?.status === 'failed' && (last.rest.resumable || rewinds))) await start(last?.home)
    standing = 'found'
  }

  async function tell(): Promise<void> {
    // One that has closed says so in its next answer.
    const unlessClosed = (error: unknown): unknown => error instanceof WorkflowNotFoundError || Promise.reject(error)
    for (const event of events) await handle.signal(MESSAGES.resume, event).catch(unlessClosed)
    events.length = 0
    for (const event of log.receive()) {
      const slot = slotOf(event)
      if (!sent.has(slot)) await handle.signal(MESSAGES.post, slot, event).catch(unlessClosed)
      sent.add(slot)
    }
    if (signal.aborted && !hasInterrupted) await handle.signal(MESSAGES.interrupt).catch(unlessClosed)
    hasInterrupted = signal.aborted
  }

  async function look(): Promise<Progress> {
    if (standing === 'new') await start()
    else if (standing !== 'found') await find()
    await tell()
    const progress = await handle.query<Progress, [number]>(MESSAGES.progress, copied)
    const isStill = progress.rest ? !hasEnded(progress.rest) : wait === POLL_MS.most
    return (isStill && progress.batches.length === 0 && (await forcedEnd())) || progress
  }

  /** A workflow that was ended from outside still answers as it last stood, and with no worker does not answer at all. */
  async function forcedEnd(): Promise<Progress | undefined> {
    const { name } = (await handle.describe()).status
    if (name !== 'TERMINATED' && name !== 'TIMED_OUT' && name !== 'FAILED') return undefined
    const error = `Its workflow on Temporal was ended: ${name}. Its last steps may be missing from this record.`
    return { batches: [], rest: { status: 'failed', error, resumable: false, refused: true } }
  }

  /** A query is refused with no reason while workers fail on the workflow. Its history has the reason. */
  async function workersFault(): Promise<string | undefined> {
    const { history } = await client.workflowService.getWorkflowExecutionHistoryReverse({
      namespace: settings.namespace,
      execution: { workflowId: facts.run },
      maximumPageSize: 10,
    })
    const last = history?.events?.find(
      (event) => event.workflowTaskFailedEventAttributes ?? event.workflowTaskCompletedEventAttributes,
    )
    const why = last?.workflowTaskFailedEventAttributes?.failure?.message
    return why ? `The workers cannot go on with this run, and keep trying: ${why}` : undefined
  }

  /** Nothing for a fault that may pass, such as a server that is restarting. */
  async function recover(error: unknown): Promise<Progress | undefined> {
    const cause: unknown = Object(error).cause ?? error
    if (cause instanceof CrystraError) throw cause
    if (!(error instanceof WorkflowNotFoundError)) {
      const end = await briefly(forcedEnd).catch(() => undefined)
      if (end) return end
      if (isGrpcDeadlineError(error)) return void say(SILENT)
      return void say(
        (await briefly(workersFault).catch(() => undefined)) ?? `Trying Temporal again: ${messageOf(cause)}`,
      )
    }
    if (log.receive().some(({ type }) => type === 'cancel')) return { batches: [], rest: { status: 'cancelled' } }
    throw new CrystraError(
      `The namespace "${settings.namespace}" does not have ${facts.run}. It may be past its retention, or on another Temporal.`,
    )
  }

  for (;;) {
    const wasAborted = signal.aborted
    const progress = await briefly(look).catch(recover)
    if (!progress && wasAborted) return { status: 'interrupted' }
    const { batches = [], rest, remark, home } = progress ?? {}
    for (const batch of batches) slots.follow(batch)
    await Promise.all(batches.map((batch) => log.append(batch)))
    copied += batches.length
    if (rest) return { ...rest, home }
    // A lock that is free takes a moment too.
    if (progress && (!remark || wait === POLL_MS.most)) say(remark)
    wait = batches.length > 0 ? POLL_MS.least : Math.min(POLL_MS.most, wait * 1.5)
    await sleep(batches.length > 1 ? POLL_MS.most / 2 : wait)
  }
}

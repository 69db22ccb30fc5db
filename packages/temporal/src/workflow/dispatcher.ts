import { messageOf } from '@crystra/host-kit/errors'
import {
  ActivityCancellationType,
  ActivityFailure,
  CancellationScope,
  condition,
  isCancellation,
  proxyActivities,
  TimeoutFailure,
  workflowInfo,
} from '@temporalio/workflow'
import {
  type Call,
  type CallContext,
  type Executor,
  type Home,
  lockNames,
  type Outcome,
  plannedStep,
} from '../engine.ts'
import { limiter } from '../limiter.ts'
import { type Activities, type RunState } from '../protocol.ts'

/** The worker keeps a step's own timeout, which counts from after any wait for a leftover command. */
const LONGEST_STEP = '365 days'
/** Nested loops can ask for more, but Temporal takes only 4 MiB a request and 2,000 open activities. */
const MOST_AT_ONCE = 256
const NOT_BEGUN: Outcome = { kind: 'aborted', started: false }

/** Short activities that any worker may do, and that are safe to repeat. */
const errands = proxyActivities<Activities>({ startToCloseTimeout: '10s', retry: { maximumInterval: '5s' } })
const tryOnce = proxyActivities<Activities>({ startToCloseTimeout: '10s', retry: { maximumAttempts: 1 } })

const timeoutOf = (error: unknown): string | undefined =>
  error instanceof ActivityFailure && error.cause instanceof TimeoutFailure ? error.cause.timeoutType : undefined

/** Turns calls into activities, and decides where each goes. Temporal never retries one: that is the scheduler's to decide. */
export class Dispatcher {
  remark: string | undefined
  private readonly state: RunState
  private readonly contexts = new Map<string, CallContext>()
  private readonly inTurn = limiter(MOST_AT_ONCE)
  private locks: Promise<void> | undefined
  private claim: Promise<void> | undefined
  /** Calls at home that may be writing now. */
  private writing = 0

  constructor(state: RunState) {
    this.state = state
  }

  /** Gives why not, once a budget is spent. */
  async admit(step: string): Promise<string | null> {
    return (
      (await this.contexts
        .get(step)
        ?.admitModelCall()
        .then(() => null, messageOf)) ?? (this.contexts.has(step) ? null : 'The step has been given up.')
    )
  }

  recordTokens(step: string, input: number, output: number): void {
    this.contexts.get(step)?.recordTokens(input, output)
  }

  readonly execute: Executor = async (call, context) => {
    const { signal } = context
    const aborted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()))
    this.contexts.set(call.step, context)
    try {
      await Promise.race([(this.locks ??= this.takeLocks()), aborted])
      const askedAt = Date.now()
      // Calls that are kept waiting go back to the scheduler, or they could take the history past its limit.
      const mustGoBack = (): boolean => workflowInfo().continueAsNewSuggested && Date.now() > askedAt
      return await this.inTurn(signal, async () => {
        while (!signal.aborted && !mustGoBack()) {
          const outcome = this.mayGoAnywhere(call.step)
            ? await this.send(call, signal, workflowInfo().taskQueue, false)
            : await this.sendHome(call, signal, aborted)
          if (outcome) return outcome
        }
        return NOT_BEGUN
      })
    } finally {
      this.contexts.delete(call.step)
    }
  }

  async freeLocks(): Promise<void> {
    for (const name of lockNames(this.state.spec.bundle)) await errands.freeLock(name, this.state.facts.run)
  }

  private mayGoAnywhere(step: string): boolean {
    const parts = step.split('.')
    return (
      parts
        .map((_, at) => plannedStep(this.state.spec.bundle, parts.slice(0, at + 1).join('.'))?.file.anywhere)
        .findLast((given) => given !== undefined) ?? false
    )
  }

  /** In one order, so that two runs cannot deadlock. */
  private async takeLocks(): Promise<void> {
    for (const name of lockNames(this.state.spec.bundle).toSorted()) {
      this.remark = `Waiting for the lock "${name}".`
      // A workflow hears why an activity failed only after its last try.
      await tryOnce.takeLock(name, this.state.facts.run).catch((error: unknown) => {
        this.remark += ` ${messageOf(Object(error).cause ?? error)}`
        return errands.takeLock(name, this.state.facts.run)
      })
    }
    this.remark = undefined
  }

  /** Nothing when it has not begun, and is to be sent again. */
  private async sendHome(call: Call, signal: AbortSignal, aborted: Promise<void>): Promise<Outcome | undefined> {
    const { state } = this
    const { home } = state
    if (!home) {
      this.claim ??= errands
        .claim()
        .then((queue) => void ((state.home = { queue, hasFiles: false }), (this.claim = undefined)))
      return void (await Promise.race([this.claim, aborted]))
    }
    const writes = Number(call.effect !== 'read')
    this.writing += writes
    const outcome = await this.send(call, signal, home.queue, true)
    this.writing -= writes
    const isUnbegun = !outcome || outcome.kind === 'unapproved' || (outcome.kind === 'aborted' && !outcome.started)
    const isRepeatable = call.effect === 'idempotent' && (outcome?.kind === 'lost' || outcome?.kind === 'aborted')
    if (writes && !isUnbegun && !isRepeatable) home.hasFiles = true
    if (outcome) this.remark = undefined
    if (!outcome || outcome.kind === 'lost') await Promise.race([this.leaveIfPossible(home), aborted])
    return outcome
  }

  private async leaveIfPossible(home: Home): Promise<void> {
    await condition(() => this.writing === 0 || home.hasFiles)
    if (home.hasFiles)
      this.remark = `This run's files are at ${home.queue}. It goes on when a worker of that site is free.`
    else if (this.state.home === home) this.state.home = undefined
  }

  /** Nothing when no worker at home took it in time. */
  private async send(
    call: Call,
    signal: AbortSignal,
    taskQueue: string,
    isHome: boolean,
  ): Promise<Outcome | undefined> {
    const { facts, heartbeatMs, lost } = this.state
    const { step } = proxyActivities<Activities>({
      taskQueue,
      summary: call.step.slice(0, 150),
      startToCloseTimeout: LONGEST_STEP,
      // Once it has said why it waits, there is no need to look again.
      scheduleToStartTimeout: isHome && !this.remark ? heartbeatMs : undefined,
      heartbeatTimeout: heartbeatMs,
      retry: { maximumAttempts: 1 },
      cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    })
    const scope = new CancellationScope()
    const cancel = (): void => scope.cancel()
    signal.addEventListener('abort', cancel)
    try {
      const outcome = await scope.run(() => step({ facts, call, followsLoss: lost.includes(call.step) }))
      return signal.aborted && outcome.kind === 'failed' ? { kind: 'aborted', started: true } : outcome
    } catch (error) {
      // A worker that began a step always gives an outcome, so a cancellation means that none did.
      if (isCancellation(error)) return NOT_BEGUN
      if (timeoutOf(error) === 'SCHEDULE_TO_START') return undefined
      if (!timeoutOf(error))
        return { kind: 'failed', message: messageOf(Object(error).cause ?? error), uncertain: true }
      lost.push(call.step)
      return { kind: 'lost' }
    } finally {
      signal.removeEventListener('abort', cancel)
    }
  }
}

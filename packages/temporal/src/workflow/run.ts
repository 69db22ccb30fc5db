import {
  allHandlersFinished,
  CancellationScope,
  condition,
  continueAsNew,
  defineQuery,
  defineSignal,
  defineUpdate,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow'
import { drive, type Event, type RunStop, type RunLog, Slots } from '../engine.ts'
import { hasEnded, MESSAGES, type Progress, type RunState } from '../protocol.ts'
import { Dispatcher } from './dispatcher.ts'

const PAGE = 2000
/** Temporal carries the whole journal from one history to the next, so only short values go into it. */
const VALUE_CHARACTERS = 500
const DRAINING = 'No step starts until those under way have ended, so that the run can begin a new history on Temporal.'

/**
 * Runs the same runner and scheduler as the embedded engine, with activities for calls and Temporal's timers.
 * It continues as new when its history has grown, and whenever it comes to rest: a waiting run then has no history that
 * a newer worker would have to replay.
 */
export function crystraRun(state: RunState): Promise<RunStop['status']> {
  const { batches, posts } = state
  const slots = batches.reduce((own, batch) => own.follow(batch), new Slots())
  const dispatcher = new Dispatcher(state)
  /** Set while the runner is at work. */
  let stops: { interruption: AbortController; draining: AbortController } | undefined
  let onPost: (() => void) | undefined

  const received = (): Event[] =>
    Object.entries(posts).flatMap(([slot, event]) => (slots.isOpen(slot, event) ? event : []))
  const hasNews = (): boolean => !state.isInterrupted && (state.events.length > 0 || received().length > 0)
  function post(slot: string, event: Event): void {
    posts[slot] ??= event
    state.isInterrupted = false
    // A handler is in the root scope, whose cancellation would reach every step and timer that follows from this.
    void CancellationScope.nonCancellable(async () => onPost?.())
  }

  setHandler(defineSignal<[string, Event]>(MESSAGES.post), post)
  setHandler(defineSignal<[Event]>(MESSAGES.resume), (event) => {
    state.events.push(event)
    state.isInterrupted = false
    // The runner takes such an event only as it begins.
    if (event.type === 'resume' && event.retry.length + event.skip.length > 0) stops?.draining.abort()
  })
  setHandler(defineSignal(MESSAGES.interrupt), () => {
    state.isInterrupted = true
    stops?.interruption.abort()
  })
  setHandler(defineUpdate<string | null, [string]>(MESSAGES.admit), (step) => dispatcher.admit(step))
  setHandler(defineSignal<[string, number, number]>(MESSAGES.tokens), (step, input, output) =>
    dispatcher.recordTokens(step, input, output),
  )
  setHandler(defineQuery<Progress, [number]>(MESSAGES.progress), (from) => {
    const isSettled = state.rest && from + PAGE >= batches.length && (hasEnded(state.rest) || !hasNews())
    return {
      batches: batches.slice(from, from + PAGE),
      rest: isSettled ? state.rest : undefined,
      remark: dispatcher.remark ?? (stops?.draining.signal.aborted ? DRAINING : undefined),
      home: state.home,
    }
  })
  // Temporal's own cancellation is a person's, so the clean-up steps still run.
  CancellationScope.current().cancelRequested.catch(() => post(slots.cancel, { type: 'cancel' }))

  const log: RunLog = {
    history: () => batches,
    receive: received,
    watch: (listener) => ((onPost = listener), () => (onPost = undefined)),
    async append(batch) {
      batches.push(batch)
      slots.follow(batch)
      if (workflowInfo().continueAsNewSuggested) stops?.draining.abort()
    },
  }

  return CancellationScope.nonCancellable(async () => {
    if (state.rest) await condition(hasNews)
    state.rest = undefined
    const { interruption, draining } = (stops = {
      interruption: new AbortController(),
      draining: new AbortController(),
    })
    const rest = state.isInterrupted
      ? ({ status: 'interrupted' } as const)
      : await drive({
          spec: state.spec,
          log,
          execute: dispatcher.execute,
          events: state.events.splice(0),
          signal: interruption.signal,
          drain: draining.signal,
          now: Date.now,
          keepValue: (value) =>
            JSON.stringify(value).length <= VALUE_CHARACTERS ? value : '(too long to keep on Temporal)',
        })
    if (rest.status !== 'interrupted' || state.isInterrupted) state.rest = rest
    // As on the embedded engine, an interrupted run is in nobody's way.
    if (state.rest?.status === 'interrupted') await dispatcher.freeLocks()
    await condition(allHandlersFinished)
    return hasEnded(rest) ? rest.status : continueAsNew<typeof crystraRun>(state)
  })
}

import { eventsOf, isSubagent, rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { Effect, Snapshot, Snapshots } from '@crystra/snapshots'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Crystra } from '../runs/crystra.ts'
import { filesChangedBy, SessionFiles } from '../runs/session-files.ts'

interface Recording {
  /** The id of the user's message, by which learning knows the turn. Only a turn that a person began has one. */
  message?: string
  /** The turn's number. A subagent's turn has none in the person's session. */
  turn?: number
  /** The agent that the person talks to. */
  root: Agent
  snapshots: Snapshots
  before: Promise<Snapshot | undefined>
  /** The session's files when the turn began. */
  changedBefore: Promise<string[] | null>
  /** It has called a tool since its changes were last stored. */
  hasNews: boolean
}

/** The files that an agent's session has changed, or null. `withThisTurn` adds what its current turn has done so far. */
export type ChangedFiles = (agent: Agent, withThisTurn: boolean) => Promise<string[] | null>

/** A turn waits no longer for a snapshot. The work goes on, so that the next turn finds the store warm. */
const PATIENCE_MS = 10_000

/** Gives nothing if the work takes too long, or the turn is cancelled. */
function patiently<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  const { promise, resolve } = Promise.withResolvers<undefined>()
  const giveUp = (): void => resolve(undefined)
  const timer = setTimeout(giveUp, signal.aborted ? 0 : PATIENCE_MS)
  signal.addEventListener('abort', giveUp)
  return Promise.race([work, promise]).finally(() => {
    clearTimeout(timer)
    signal.removeEventListener('abort', giveUp)
  })
}

/** The numbers of the session's finished turns that called a tool. */
function workingTurnsOf(agent: Agent): number[] {
  const events = eventsOf(agent.session)
  const last = events.findLastIndex(({ type }) => type === 'turn/start' || type === 'turn/end')
  return events.slice(0, Math.max(last, 0)).flatMap((event) => (event.type === 'tool/call' ? event.data.turn : []))
}

/** Stores what each turn that called a tool did to its workspace. No failure here reaches the turn. */
export function recordTurns(ctx: Context, crystra: Crystra, isOn: () => boolean): ChangedFiles {
  const recordings = new Map<string, Recording>()
  const underWay = new Set<Promise<unknown>>()
  /** The storing of turns that were cancelled or failed, which the host does not wait for. */
  let lateWork: Promise<unknown> = Promise.resolve()
  const warned = new Set<string>()

  function quietly<T>(work: Promise<T>): Promise<T | undefined> {
    const settled = work.catch((error: unknown) => {
      const warning = `crystra: this turn is not recorded for learning. ${messageOf(error)}`
      if (!warned.has(warning)) ctx.logger.warn(warning)
      warned.add(warning)
      return undefined
    })
    underWay.add(settled)
    return settled.finally(() => underWay.delete(settled))
  }

  const filesOf = (root: Agent): SessionFiles => new SessionFiles(crystra.snapshots(workspaceOf(root)), root.id)

  function earlierFiles(root: Agent): Promise<string[] | null> {
    const turns = workingTurnsOf(root)
    return lateWork.then(() => filesOf(root).after(turns)).catch(() => null)
  }

  /** Adds the turn's changes so far to its session's files, and gives its effect. */
  async function store(recording: Recording): Promise<Effect | undefined> {
    const { snapshots, root, turn } = recording
    let files: string[] | null = null
    try {
      const before = await recording.before
      const effect = before && (await snapshots.effectSince(before))
      if (effect) files = await filesChangedBy(effect, snapshots)
      return effect
    } finally {
      // A turn of the person's that is left out shows as a gap. Nothing would show that a subagent's is.
      if (files || turn === undefined) filesOf(root).add(files, turn)
    }
  }

  ctx.on(
    'agent/pre-step',
    ({ agent, messages, turn, step }, next) => {
      const root = rootOf(ctx, agent)
      if (step !== 1 || !isOn() || workspaceOf(agent) !== workspaceOf(root)) return next()
      const snapshots = crystra.snapshots(workspaceOf(agent))
      const typed = messages.find(({ source }) => source.kind === 'user')
      recordings.set(agent.id, {
        ...(!isSubagent(agent) && { message: typed?.id, turn }),
        root,
        snapshots,
        // Nothing waits for it yet, so it is taken while the model thinks.
        before: quietly(snapshots.take()),
        changedBefore: earlierFiles(root),
        hasNews: false,
      })
      return next()
    },
    { prepend: true },
  )

  ctx.on(
    'tools/execute',
    async ({ agent, signal }, next) => {
      const recording = agent && recordings.get(agent.id)
      if (!recording) return next()
      recording.hasNews = true
      // A snapshot that a tool may have overtaken is no evidence, unless the cancellation has stopped that tool too.
      if (!(await patiently(recording.before, signal)) && !signal.aborted) recording.before = Promise.resolve(undefined)
      return next()
    },
    { prepend: true },
  )

  // The host awaits this event, so the effect is stored before the next turn begins or a headless host exits.
  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const recording = recordings.get(agent.id)
    if (!recording?.hasNews) return
    recording.hasNews = false
    const effect = await patiently(quietly(store(recording)), signal)
    if (!effect || !recording.message) return
    const changedBefore = await recording.changedBefore
    // The record is written at once. Only the tidying of the store goes on behind the turn.
    void quietly(recording.snapshots.keep(recording.message, { ...effect, changedBefore }))
  })

  ctx.on('session/event', (session, event) => {
    const recording = event.type === 'turn/end' ? recordings.get(session.id) : undefined
    if (!recording) return
    recordings.delete(session.id)
    if (recording.hasNews) lateWork = Promise.all([lateWork, quietly(store(recording))]).then(() => {})
  })
  ctx.effect(() => async () => void (await Promise.all(underWay)))

  return async (agent, withThisTurn) => {
    const root = rootOf(ctx, agent)
    if (workspaceOf(agent) !== workspaceOf(root) || (withThisTurn && !recordings.has(agent.id))) return null
    // A subagent may still be at work in the background.
    const working = [...recordings].filter(
      ([id, recording]) => recording.root === root && recording.hasNews && (withThisTurn || id !== agent.id),
    )
    const effects = await Promise.all(working.map(([, recording]) => quietly(store(recording))))
    return effects.every(Boolean) ? earlierFiles(root) : null
  }
}

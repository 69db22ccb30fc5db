import { isSubagent, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { Snapshot, Snapshots } from '@crystra/snapshots'
import type { Context } from '@deepseek-ai/cordis'
import type { Crystra } from '../runs/crystra.ts'

interface Recording {
  /** The id of the user's message, by which learning knows the turn. */
  turn: string
  snapshots: Snapshots
  before: Promise<Snapshot | undefined>
  hasCalledTool: boolean
}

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

/** Stores what each completed turn that called a tool did to its workspace. No failure here reaches the turn. */
export function recordTurns(ctx: Context, crystra: Crystra, isOn: () => boolean): void {
  const recordings = new Map<string, Recording>()
  const underWay = new Set<Promise<unknown>>()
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

  ctx.on(
    'agent/pre-step',
    ({ agent, messages, step }, next) => {
      const typed = messages.find(({ source }) => source.kind === 'user')
      if (step === 1 && typed && !isSubagent(agent) && isOn()) {
        const snapshots = crystra.snapshots(workspaceOf(agent))
        // Nothing waits for it yet, so it is taken while the model thinks.
        const before = quietly(snapshots.take())
        recordings.set(agent.id, { turn: typed.id, snapshots, before, hasCalledTool: false })
      }
      return next()
    },
    { prepend: true },
  )

  ctx.on(
    'tools/execute',
    async ({ agent, signal }, next) => {
      const recording = agent && recordings.get(agent.id)
      if (!recording) return next()
      recording.hasCalledTool = true
      // A snapshot that a tool may have overtaken is no evidence.
      if (!(await patiently(recording.before, signal))) recordings.delete(agent.id)
      return next()
    },
    { prepend: true },
  )

  // The host awaits this event, so the effect is stored before the next turn begins or a headless host exits.
  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const recording = recordings.get(agent.id)
    const before = recording?.hasCalledTool && (await recording.before)
    if (!before) return
    const effect = await patiently(quietly(recording.snapshots.effectSince(before)), signal)
    // The record is written at once. Only the tidying of the store goes on behind the turn.
    if (effect) void quietly(recording.snapshots.keep(recording.turn, effect))
  })

  ctx.on('session/event', (session, event) => void (event.type === 'turn/end' && recordings.delete(session.id)))
  ctx.effect(() => async () => void (await Promise.all(underWay)))
}

import { eventsOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { Store } from '@crystra/host-kit/store'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { boundContextSummary, createUserMessage, freezeMessage, type MessageId } from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { hold, markSent, type OpenDelivery, openDeliveries, settle } from '../store/deliveries.ts'
import { membersOf, spendWake } from '../store/workstreams.ts'
import { messageIdOf, type Place, Trail } from '../trail.ts'
import { headlineOf, messageText } from '../wording.ts'
import { follow } from './log-steps.ts'

/** One queue for all, since the host would take a turn's queue out of order with a step's. */
const QUEUE = 'next-step'
const REMINDER = "DSH stopped before you had answered the other session's message above."

const idOf = ({ record, sessionId }: OpenDelivery): MessageId => messageIdOf(record.recordId, sessionId) as MessageId

function notice(text: string, summary: string): UserMessage {
  const source = {
    kind: 'plugin',
    plugin: 'session-coordinator',
    form: 'notice',
    summary: boundContextSummary(summary).toWellFormed(),
  } as const
  return createUserMessage({ content: [{ type: 'text', text }], source })
}

/** Delivers to one session that this process holds. Its log, and never the store, says what it has got. */
export class Mailbox {
  readonly openedAt = Date.now()
  private readonly trail = new Trail()
  private readonly woken = new Set<number>()
  private eventsRead: number
  private wasCutShort: boolean
  private readonly ctx: Context
  private readonly agent: Agent

  constructor(ctx: Context, agent: Agent) {
    this.ctx = ctx
    this.agent = agent
    this.eventsRead = agent.session.header.seedLength ?? 0
    const ending = eventsOf(agent.session).findLast((event) => event.type === 'turn/end')?.data.reason
    this.wasCutShort =
      ending?.kind === 'interrupted' || (ending?.kind === 'aborted' && ending.reason.kind === 'disposed')
  }

  /**
   * A message in a running agent's inbox would prolong its turn, so one that may not wake it waits until it is idle, or
   * `isGoingOn` anyway. That counts as a wake too, or two running agents could keep each other going.
   */
  send(store: Store, maxWakes: number, isGoingOn: boolean): void {
    const { agent } = this
    const open = this.read(store)
    const at = (...places: Place[]): OpenDelivery[] =>
      open.filter((each) => places.includes(this.trail.placeOf(idOf(each))))
    // If that step never begins, they are sent again, and must still come first.
    if (agent.status === 'running' && at('claimed').length > 0) return
    const unseen = at('nowhere', 'claimed', 'inbox')
    const candidates = unseen.length === 0 && this.wasCutShort ? at('history') : unseen
    const wakers = (isGoingOn ? at('nowhere') : candidates).filter(
      ({ seq, record }) => (record.wake || isGoingOn) && !this.woken.has(seq),
    )
    const wakes = [...new Set(wakers.map(({ record }) => record.workstreamId))].some((id) =>
      spendWake(store, id, maxWakes),
    )
    this.wasCutShort = false
    if (!wakes && agent.status === 'running') return

    const missing = markSent(store, at('nowhere', 'claimed'))
    const order = new Map<string, number>(open.map((each) => [idOf(each), each.seq]))
    const placeFor = ({ seq }: OpenDelivery): number =>
      agent.inbox.nextStep.findIndex(({ id }) => (order.get(id) ?? 0) > seq)
    // From the back, so that each place still holds.
    for (const [place, group] of [...Map.groupBy(missing, placeFor)].reverse())
      agent.inbox.splice(
        QUEUE,
        place < 0 ? Infinity : place,
        0,
        group.map((each) => toMessage(store, each)),
      )
    if (!wakes) return
    for (const { seq } of wakers) this.woken.add(seq)
    if (!isGoingOn) this.wake()
  }

  /** Stores what the log shows, once that much of it is on disk. */
  async confirm(store: Store): Promise<void> {
    const findings = this.read(store).map((each): Parameters<typeof settle>[1][number] => [
      each,
      this.trail.findingOf(idOf(each)),
    ])
    if (findings.length === 0) return
    const reason = await this.ctx.sessions
      .flush(this.agent.session)
      .then((isKept) => (isKept ? undefined : 'This profile does not store its sessions.'), messageOf)
    settle(
      store,
      reason === undefined
        ? findings
        : findings.flatMap(([each]) => (each.isSent ? [[each, { state: 'unknown', proof: { reason } }]] : [])),
    )
  }

  private read(store: Store): OpenDelivery[] {
    const open = openDeliveries(store, this.agent.id)
    if (open.length === 0 || !hold(store, this.agent.id, this.openedAt)) return []
    const events = eventsOf(this.agent.session)
    follow(this.trail, events.slice(this.eventsRead))
    this.eventsRead = events.length
    return open
  }

  /** The host wakes an agent only with a message, so the last one is taken out and sent again. */
  private wake(): void {
    const { agent } = this
    const last = agent.inbox.nextStep.at(-1)
    if (last) agent.inbox.remove(last.id)
    agent.steer(last ?? notice(REMINDER, REMINDER))
  }
}

function toMessage(store: Store, delivery: OpenDelivery): UserMessage {
  const { record } = delivery
  const members = membersOf(store, record.workstreamId)
  return freezeMessage({
    ...notice(
      messageText(record, members),
      `${headlineOf(record, members)}: ${record.subject ?? record.content.body ?? ''}`,
    ),
    id: idOf(delivery),
  })
}

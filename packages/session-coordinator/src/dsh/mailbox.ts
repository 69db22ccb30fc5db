import { eventsOf } from '@crystra/host-kit/dsh/sessions'
import { follow } from '@crystra/host-kit/dsh/log-steps'
import { messageOf } from '@crystra/host-kit/errors'
import type { Store } from '@crystra/host-kit/store'
import type { Place } from '@crystra/host-kit/trail'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { boundContextSummary, createUserMessage, freezeMessage, type MessageId } from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import type { RecordInput } from '../contract.ts'
import { hold, markSent, type OpenDelivery, openDeliveries, settle } from '../store/deliveries.ts'
import { membersOf, spendWake } from '../store/workstreams.ts'
import { DeliveryTrail, messageIdOf } from '../trail.ts'
import { headlineOf, labelOf, messageText } from '../wording.ts'
import type { Titles } from './titles.ts'

/** One queue for all, since the host would take a turn's queue out of order with a step's. */
const QUEUE = 'next-step'
const REMINDER = "You have not answered the other session's message above."
/** Without a limit, two running agents could keep each other going. */
const MOST_JOINS = 10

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
  private readonly trail = new DeliveryTrail()
  /** For each record that has had its wake, the start of the turn that it joined, or a point before that of the next. */
  private readonly woken = new Map<number, number>()
  private eventsRead: number
  /** How many times messages have joined the latest turn. */
  private turn = { seq: -1, joins: 0 }
  /** Another process has opened the session since this one did. */
  isStale = false
  private readonly ctx: Context
  private readonly agent: Agent
  private readonly titles: Titles

  constructor(ctx: Context, agent: Agent, titles: Titles) {
    this.titles = titles
    this.ctx = ctx
    this.agent = agent
    this.eventsRead = agent.session.header.seedLength ?? 0
  }

  /**
   * A message in a running agent's inbox would prolong its turn, so one that may not wake it waits until it is idle, or
   * `isGoingOn` anyway.
   */
  send(store: Store, maxWakes: number, isGoingOn: boolean): void {
    const { agent } = this
    const open = this.read(store)
    if (open.length === 0) return
    const at = (...places: Place[]): OpenDelivery[] =>
      open.filter((each) => places.includes(this.trail.placeOf(idOf(each))))
    const isRunning = agent.status === 'running'
    // If that step never begins, they are sent again, and must still come first.
    if (isRunning && at('claimed').length > 0) return
    const { start, ending } = this.trail.turn
    if (start !== this.turn.seq) this.turn = { seq: start, joins: 0 }
    // After a Stop, the person decides what happens next.
    if (!isRunning && ending !== undefined && ending !== 'stopped')
      for (const [seq, turn] of this.woken) if (turn <= start) this.woken.delete(seq)
    const unanswered = !isRunning && ending === 'ended' ? at('history') : []
    const wakers = [...at('nowhere', 'claimed', 'inbox'), ...unanswered].filter(
      ({ seq, record }) => record.wake && !this.woken.has(seq),
    )
    const joins = isGoingOn && at('nowhere').length > 0 && this.turn.joins++ < MOST_JOINS
    const wakes =
      joins ||
      [...new Set(wakers.map(({ record }) => record.workstreamId))].some((id) => spendWake(store, id, maxWakes))
    if (!wakes && isRunning) return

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
        group.map((each) => toMessage(store, each, this.titles.of(each.record.fromSessionId))),
      )
    if (!wakes) return
    for (const { seq } of wakers) this.woken.set(seq, isRunning ? start : start + 1)
    if (!isGoingOn) this.wake()
  }

  /** The requests that are in the history, and that the model failed to answer, with its error. */
  failedRequests(store: Store): [RecordInput, error: string][] {
    return this.read(store).flatMap((each) => {
      const { state, proof } = this.trail.findingOf(idOf(each))
      return each.record.content.kind === 'request' && state === 'delivered' && proof.reason
        ? [[each.record, proof.reason]]
        : []
    })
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
    this.isStale = open.length > 0 && !hold(store, this.agent.id, this.openedAt)
    if (open.length === 0 || this.isStale) return []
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

function toMessage(store: Store, delivery: OpenDelivery, title: string | undefined): UserMessage {
  const { record } = delivery
  const members = membersOf(store, record.workstreamId)
  const sender = title ? `“${title.slice(0, 50)}”` : labelOf(members, record.fromSessionId)
  return freezeMessage({
    ...notice(
      messageText(record, members),
      `${headlineOf(record, sender)}: ${record.subject ?? record.content.body ?? ''}`,
    ),
    id: idOf(delivery),
  })
}

import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { isScriptedCallId } from '@crystra/host-kit/call-ids'
import { isSubagent } from '@crystra/host-kit/dsh/sessions'
import { follow } from '@crystra/host-kit/dsh/log-steps'
import { messageOf } from '@crystra/host-kit/errors'
import type { Store } from '@crystra/host-kit/store'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import type { Config } from '../config.ts'
import type { CoordinationRecord, Delivery, RecordInput } from '../contract.ts'
import { composeReply } from '../conversation.ts'
import { CoordinatorError } from '../errors.ts'
import { hold, openDeliveries, settle } from '../store/deliveries.ts'
import { openStore, storePath } from '../store/open.ts'
import { acceptRecord, findRecord, requireRecord } from '../store/records.ts'
import { membersOf, renewWakes, workstreamsOf } from '../store/workstreams.ts'
import { DeliveryTrail, messageIdOf } from '../trail.ts'
import { describeWait, labelOf } from '../wording.ts'
import { Mailbox } from './mailbox.ts'
import { Titles } from './titles.ts'

/** How soon another process's records are seen. */
const POLL_MS = 200
const POLLS_TO_WAIT = 3

/** Keeps the sessions of this process supplied from the store. Until there is a store, it does nothing. */
export class Courier {
  /** Why the last delivery failed, until one works. */
  fault: string | undefined
  private readonly mailboxes = new Map<string, Mailbox>()
  private readonly due = new Set<string>()
  private opened: Store | undefined
  private isClosed = false
  private dataVersion: unknown
  private readonly ctx: Context
  private readonly titles: Titles
  private readonly home: string
  private readonly settings: { current: Config }

  constructor(ctx: Context, home: string, settings: { current: Config }) {
    this.ctx = ctx
    this.titles = new Titles(ctx)
    this.home = home
    this.settings = settings
    for (const agent of ctx.agents.list()) this.adopt(agent)
    ctx.on('agent/created', ({ agent }) => this.adopt(agent))
    ctx.on('agent/disposed', ({ agent }) => void this.mailboxes.delete(agent.id))
    ctx.on('agent/status', ({ agent }) => this.schedule(agent.id))
    ctx.on('agent/inbox/discarded', ({ agent }) => this.schedule(agent.id))
    ctx.on(
      'session/event',
      ({ id }, { type }) => (type === 'assistant/message' || type === 'step/start') && this.schedule(id),
    )
    ctx.on(
      'agent/inbox/inserted',
      ({ agent, message }) => message.source.kind === 'user' && !isSubagent(agent) && this.notePerson(agent),
    )
    // After a call of the model's own, its turn goes on in any case.
    ctx.on('tools/result', ({ agent, parent, callId }) => {
      if (agent?.status === 'running' && !parent && !isScriptedCallId(callId))
        this.quietly((store) => this.mailboxes.get(agent.id)?.send(store, this.config.maxWakes, true))
    })
    ctx.effect(() => {
      const timer = setInterval(() => this.poll(), POLL_MS).unref()
      return () => {
        clearInterval(timer)
        this.isClosed = true
        this.opened?.close()
      }
    })
  }

  get store(): Store {
    return (this.opened ??= openStore(this.home))
  }

  get hasStore(): boolean {
    return this.opened !== undefined || existsSync(storePath(this.home))
  }

  get config(): Config {
    return this.settings.current
  }

  get staleSessions(): string[] {
    return [...this.mailboxes].flatMap(([id, { isStale }]) => (isStale ? id : []))
  }

  /** Marks each delivery that is not in its session's history yet, if this process does not have that session open. */
  readonly markWaits = (record: CoordinationRecord): CoordinationRecord => ({
    ...record,
    deliveries: record.deliveries.map((delivery) => {
      const { sessionId, state, proof } = delivery
      const isUnread = state === 'pending' || (state === 'delivered' && proof.historySeq === undefined)
      return isUnread && !this.mailboxes.has(sessionId) ? { ...delivery, isWaiting: true } : delivery
    }),
  })

  /** What to tell the sender of a new record about its closed recipients. Another process first gets time to take it. */
  async describeWaits(recordId: string): Promise<string[]> {
    const { workstreamId } = requireRecord(this.store, recordId)
    const untaken = (): Delivery[] =>
      this.markWaits(requireRecord(this.store, recordId)).deliveries.filter(
        ({ isWaiting, state }) => isWaiting && state === 'pending',
      )
    for (let polls = 0; polls < POLLS_TO_WAIT && untaken().length > 0; polls++) await sleep(POLL_MS)
    const members = membersOf(this.store, workstreamId)
    return untaken().map(({ sessionId }) => describeWait(labelOf(members, sessionId)))
  }

  notePerson(agent: Agent): void {
    this.quietly((store) => {
      renewWakes(store, agent.id)
      if (workstreamsOf(store, agent.id).length > 0) for (const id of this.mailboxes.keys()) this.schedule(id)
    })
  }

  /** Never at once: the host refuses a change to a log while it reports another. */
  schedule(sessionId: string): void {
    if (this.due.has(sessionId) || !this.mailboxes.has(sessionId)) return
    this.due.add(sessionId)
    setImmediate(() => {
      this.due.delete(sessionId)
      if (this.isClosed || !this.hasStore) return
      this.deliver(sessionId).catch((error) => (this.fault = messageOf(error)))
    })
  }

  async deliver(sessionId: string): Promise<void> {
    const unsent = openDeliveries(this.store, sessionId).filter(({ isSent }) => !isSent)
    await this.titles.load(unsent.map(({ record }) => record.fromSessionId))
    if (this.isClosed) return
    const mailbox = this.mailboxes.get(sessionId)
    mailbox?.send(this.store, this.config.maxWakes, false)
    for (const [request, error] of mailbox?.failedRequests(this.store) ?? [])
      this.reportFailure(sessionId, request, error)
    await mailbox?.confirm(this.store)
    this.fault = undefined
  }

  /** A session that this process does not hold is only read. */
  async reconcile(sessionId: string): Promise<void> {
    if (this.mailboxes.has(sessionId)) return this.deliver(sessionId)
    const sent = openDeliveries(this.store, sessionId).filter(({ isSent }) => isSent)
    if (sent.length === 0) return
    let findingOf: (id: string) => Omit<Delivery, 'sessionId'>
    try {
      const log = await this.ctx.get('sessionQuery')?.readSession(sessionId as SessionId)
      if (!log) throw new Error('this profile cannot read sessions')
      const trail = follow(new DeliveryTrail(), log.events.slice(log.session.seedLength ?? 0))
      findingOf = (id) => trail.findingOf(id)
    } catch (error) {
      findingOf = () => ({ state: 'unknown', proof: { reason: `Its log cannot be read: ${messageOf(error)}` } })
    }
    settle(
      this.store,
      sent.map((each) => [each, findingOf(messageIdOf(each.record.recordId, sessionId))]),
    )
  }

  /** The sender was told not to wait, so it would never learn. */
  private reportFailure(sessionId: string, request: RecordInput, error: string): void {
    const recordId = `rec_${hash('sha256', `${request.recordId} ${sessionId}`).slice(0, 16)}`
    if (findRecord(this.store, recordId)) return
    const text = `Sent by DSH for this session. ${error}. It still has the request, and may answer once its user goes on.`
    try {
      const outcome = composeReply(this.store, sessionId, request.recordId, {
        text,
        hasFailed: true,
        code: 'recipient-error',
      })
      acceptRecord(this.store, { ...outcome, recordId }, Infinity)
      this.schedule(request.fromSessionId)
    } catch (refusal) {
      // The workstream has closed, or one of the two has left it.
      if (!(refusal instanceof CoordinatorError)) throw refusal
    }
  }

  private adopt(agent: Agent): void {
    const mailbox = new Mailbox(this.ctx, agent, this.titles)
    this.mailboxes.set(agent.id, mailbox)
    this.quietly((store) => workstreamsOf(store, agent.id).length > 0 && hold(store, agent.id, mailbox.openedAt))
    this.schedule(agent.id)
  }

  private poll(): void {
    this.quietly((store) => {
      const version = store.get<{ data_version: number }>('PRAGMA data_version')?.data_version
      if (version !== this.dataVersion || this.fault) for (const id of this.mailboxes.keys()) this.schedule(id)
      this.dataVersion = version
    })
  }

  /** A store that cannot be used must not take the chat down with it. `health` reports it. */
  private quietly(act: (store: Store) => unknown): void {
    try {
      if (!this.isClosed && this.hasStore) act(this.store)
    } catch (error) {
      this.fault = messageOf(error)
    }
  }
}

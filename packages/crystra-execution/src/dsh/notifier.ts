import { follow } from '@crystra/host-kit/dsh/log-steps'
import { eventsOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import { Trail } from '@crystra/host-kit/trail'
import type { Context } from '@deepseek-ai/cordis'
import { createUserMessage, freezeMessage, type MessageId } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import type { Notice, NoticeQueue, NoticeState } from '../authoring/drafts/draft-host.ts'

const PREFIX = 'draft-sha256:'

/** Tells sessions of saved drafts, waking no model. A message's id is its draft's revision, and the log says where it is. */
export class Notifier {
  /** Rises when the log of a session that was asked about changes. */
  revision = 0
  private readonly watched = new Set<string>()
  private readonly ctx: Context

  constructor(ctx: Context) {
    this.ctx = ctx
    ctx.on('session/event', ({ id }, { type }) => {
      if (this.watched.has(id) && (type === 'agent/inbox/spliced' || type === 'assistant/message')) this.revision++
    })
  }

  /** A session that this process does not hold is left alone, since another may hold it. */
  async deliver(queue: NoticeQueue, session: string): Promise<void> {
    const agent = this.ctx.get('agents')?.get(session as SessionId)
    const all = agent ? queue.noticesFor(session) : []
    const due = all.filter(({ isDue }) => isDue)
    if (!agent || due.length === 0) return
    const trail = follow(new Trail(PREFIX), eventsOf(agent.session))
    const order = new Map<string, number>(all.map(({ revision, seq }) => [revision, seq]))
    for (const { revision, seq, path, text } of due) {
      if (trail.placeOf(revision) !== 'nowhere') continue
      const source = {
        kind: 'plugin',
        plugin: 'crystra',
        form: 'notice',
        summary: `Draft saved: ${path.slice(-60).toWellFormed()}`,
      } as const
      const message = freezeMessage({
        ...createUserMessage({ content: [{ type: 'text', text }], source }),
        id: revision as MessageId,
      })
      const later = agent.inbox.nextStep.findIndex(({ id }) => (order.get(id) ?? 0) > seq)
      if (later < 0) agent.inject(message)
      else agent.inbox.splice('next-step', later, 0, [message])
    }
    if (await this.ctx.get('sessions')?.flush(agent.session)) queue.setDue(due, false)
    this.revision++
  }

  async statesOf(notices: Notice[]): Promise<NoticeState[]> {
    const trails = new Map<string, Trail | undefined>()
    for (const { session } of notices)
      if (!trails.has(session)) trails.set(session, await this.trailOf(session as SessionId))
    return notices.map(({ session, revision, isDue }) => {
      const place = trails.get(session)?.placeOf(revision)
      if (place === 'consumed') return 'consumed'
      if (isDue) return 'pending'
      return place === undefined ? 'unknown' : place === 'nowhere' ? 'cancelled' : 'stored'
    })
  }

  private async trailOf(session: SessionId): Promise<Trail | undefined> {
    this.watched.add(session)
    const live = this.ctx.get('agents')?.get(session)
    try {
      const events = live ? eventsOf(live.session) : (await this.ctx.get('sessionQuery')?.readSession(session))?.events
      return events && follow(new Trail(PREFIX), events)
    } catch (error) {
      this.ctx.logger.warn(`crystra: ${messageOf(error)}`)
      return undefined
    }
  }
}

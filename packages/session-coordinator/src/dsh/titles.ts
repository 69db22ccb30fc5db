import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import type {} from '@deepseek-ai/dsh-session-title'

/** Sessions' titles, for the row that shows a message in its recipient's chat. */
export class Titles {
  private readonly stored = new Map<string, string | undefined>()
  private readonly ctx: Context

  constructor(ctx: Context) {
    this.ctx = ctx
  }

  of(sessionId: string): string | undefined {
    const session = this.ctx.sessions.get(sessionId as SessionId)
    return session ? this.ctx.get('sessionTitle')?.get(session)?.title : this.stored.get(sessionId)
  }

  /** Reads, once, the title of each session that is not open here. A log that cannot be read has none. */
  async load(sessionIds: string[]): Promise<void> {
    for (const id of new Set(sessionIds as SessionId[])) {
      if (this.stored.has(id) || this.ctx.sessions.get(id)) continue
      const read = this.ctx.get('sessionQuery')?.readTitle(id)
      this.stored.set(id, (await read?.catch(() => undefined))?.title)
    }
  }
}

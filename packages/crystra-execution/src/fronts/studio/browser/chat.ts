import type { BrowserContext } from '@crystra/ui-core'
import { createContext } from 'react'
import { openPage, pageRoute } from './visits.ts'

export interface Chat {
  /** The session that is open behind Studio. */
  current(): string | undefined
  /** Adds to that session's input, and sends nothing. */
  compose(session: string, text: string): void
}

interface Conversation {
  input: { for(scope: unknown): { setDraft(text: string): void; state: { getSnapshot(): { draft: string } } } }
}

export const ChatContext = createContext<Chat | undefined>(undefined)

export const chatOf = (ctx: BrowserContext): Chat => ({
  current: () => ctx.sessions.list.getSnapshot().current,
  compose(session, text) {
    ctx.sessions.open(session)
    const input = (ctx.get('conversation') as Conversation).input.for(ctx.sessions.scope(session))
    input.setDraft([input.state.getSnapshot().draft, text].filter(Boolean).join('\n\n'))
    if (pageRoute.get()) openPage(undefined)
  },
})

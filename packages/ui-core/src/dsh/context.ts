// What a browser half uses of DSH's client context. The host ships no types for its slots.
import type { ComponentType } from 'react'
import { showNotice } from './notice.ts'

export interface SlotOptions {
  name: string
  /** In a list. */
  id?: string
  /** In a keyed slot. */
  key?: string
  order?: number
  label?(): string
  /** In a chain, where the entry of the lowest priority that selects something is drawn. */
  select?(owner: never): unknown
  priority?: number
  /** The namespace of the host's texts that the component gets as `t`. */
  locale?: string
}

export interface SessionList {
  current: string | undefined
  byId: Record<string, { cwd?: string; title?: string } | undefined>
}

export interface BrowserContext {
  effect(start: () => () => void): unknown
  inject(services: string[], mount: (ctx: BrowserContext) => void): unknown
  get(service: string): unknown
  slots: {
    inject(name: string, register: () => () => void): unknown
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void
    entries?(name: string): {
      component: unknown
      options: { key?: string; priority?: number }
      locale?: string
      select?(owner: unknown): unknown
    }[]
  }
  locale: { getSnapshot(): { active: string }; subscribe(listener: () => void): () => void }
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: unknown,
      ): Promise<{ ok: true; value: unknown } | { ok: false; error: { message: string } }>
    }
  }
  conversationEvents: { register(definition: object): unknown }
  sessions: {
    list: { getSnapshot(): SessionList; subscribe(listener: () => void): () => void }
    open(id: string): void
    scope(id: string): unknown
  }
}

/** The services above. `defineHalf` waits for them itself: in a bundle's own `inject`, a missing one fails the whole page. */
export const SERVICES = ['slots', 'locale', 'connection', 'conversationEvents', 'sessions']

export function fillSlot<Props>(ctx: BrowserContext, options: SlotOptions, component: ComponentType<Props>): void {
  ctx.slots.inject(options.name, () => {
    // The host may call this later, from its own code, where a throw would be its failure.
    try {
      return ctx.slots.register(options, component)
    } catch (error) {
      showNotice(`the slot ${options.name} has changed (${String(error)})`)
      return () => {}
    }
  })
}

import base from '../styles/base.css'
import data from '../styles/data.css'
import parts from '../styles/parts.css'
import { locale } from '../texts.ts'
import type { Channel, Endpoints } from './channel.ts'
import type { BrowserContext } from './context.ts'

export type Half = (ctx: BrowserContext, bundle: string) => void

/**
 * A plugin's browser half. It may be in two bundles, its own and a composition's, and mounts only from the one whose
 * host half is running, which names itself in the page's head.
 */
export function defineHalf<Api extends Endpoints>(channel: Channel<Api>, mount: (ctx: BrowserContext) => void): Half {
  return (ctx, bundle) => {
    if (document.querySelector<HTMLMetaElement>(`meta[name="${channel.name}"]`)?.content !== bundle) return
    ctx.effect(() => {
      const style = document.head.appendChild(
        Object.assign(document.createElement('style'), { textContent: base + parts + data }),
      )
      return () => style.remove()
    })
    const followLocale = (): void => locale.set(ctx.locale.getSnapshot().active)
    followLocale()
    ctx.effect(() => ctx.locale.subscribe(followLocale))
    ctx.effect(() => channel.open(ctx))
    mount(ctx)
  }
}

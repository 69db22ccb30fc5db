import { keepFocus } from '../focus.ts'
import base from '../styles/base.css'
import data from '../styles/data.css'
import graph from '../styles/graph.css'
import parts from '../styles/parts.css'
import { locale } from '../texts.ts'
import type { Channel, Endpoints } from './channel.ts'
import { type BrowserContext, SERVICES } from './context.ts'
import { missingFrom } from './needs.ts'
import { showNotice } from './notice.ts'
import { translateQuestions } from './questions.tsx'

export type Half = (ctx: BrowserContext, bundle: string) => void

/**
 * A plugin's browser half. It may be in two bundles, its own and a composition's, and mounts only from the one whose
 * host half is running, which names itself in the page's head. On a page that lacks what it needs, it says so and leaves
 * the app as it is.
 */
export function defineHalf<Api extends Endpoints>(channel: Channel<Api>, mount: (ctx: BrowserContext) => void): Half {
  function start(ctx: BrowserContext): void {
    ctx.effect(() => {
      const style = document.head.appendChild(
        Object.assign(document.createElement('style'), { textContent: base + parts + data + graph }),
      )
      return () => style.remove()
    })
    const followLocale = (): void => locale.set(ctx.locale.getSnapshot().active)
    followLocale()
    ctx.effect(() => ctx.locale.subscribe(followLocale))
    ctx.effect(() => channel.open(ctx))
    ctx.effect(keepFocus)
    translateQuestions(ctx)
    mount(ctx)
  }

  return (ctx, bundle) => {
    if (document.querySelector<HTMLMetaElement>(`meta[name="${channel.name}"]`)?.content !== bundle) return
    ctx.inject(SERVICES, (inner) => {
      if (!hasAllItNeeds(inner)) return
      try {
        start(inner)
      } catch (error) {
        showNotice(`it could not start (${String(error)})`)
        // Cordis then undoes what was registered. The failure stays in this child, which the page does not wait for.
        throw error
      }
    })
    // A service that never comes is known only once the page has booted.
    const loader = ctx.get('loader') as { await?(): Promise<void> } | undefined
    loader?.await?.().then(
      () => setTimeout(() => hasAllItNeeds(ctx)),
      () => {},
    )
  }
}

function hasAllItNeeds(ctx: BrowserContext): boolean {
  const missing = missingFrom(ctx)
  if (missing.length > 0) showNotice(`this DSH lacks or has changed ${missing.join(', ')}`)
  return missing.length === 0
}

import commands from '../styles/commands.css'
import { locale } from '../texts.ts'
import { type BrowserContext, SERVICES } from './context.ts'
import { missingFrom } from './needs.ts'
import { showNotice } from './notice.ts'
import { sessionList } from './session-name.tsx'

export type Half = (ctx: BrowserContext, bundle: string) => void

export function addStyle(ctx: BrowserContext, css: string): void {
  ctx.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }))
    return () => style.remove()
  })
}

/**
 * A browser half with no page or channel of its own. It may be in two bundles, its plugin's and a composition's, and mounts
 * only from the one whose host half is running, which says so under `name` in the page's head. On a page that lacks what it
 * needs, it says so and leaves the app as it is.
 */
export function defineSmallHalf(name: string, mount: (ctx: BrowserContext) => void): Half {
  function start(ctx: BrowserContext): void {
    addStyle(ctx, commands)
    const followLocale = (): void => locale.set(ctx.locale.getSnapshot().active)
    followLocale()
    ctx.effect(() => ctx.locale.subscribe(followLocale))
    const followSessions = (): void => sessionList.set(ctx.sessions.list.getSnapshot())
    followSessions()
    ctx.effect(() => ctx.sessions.list.subscribe(followSessions))
    mount(ctx)
  }

  return (ctx, bundle) => {
    if (document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content !== bundle) return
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

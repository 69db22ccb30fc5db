import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type {} from '@deepseek-ai/dsh-client-connection'
import type {} from '@deepseek-ai/dsh-host-webserver'
import type { ChangeFeed } from '../change-feed.ts'
import type { Endpoints } from '../endpoints.ts'
import { messageOf, UsageError } from '../errors.ts'
import { isOwnPage } from '../own-page.ts'

export interface Served {
  endpoints: Endpoints
  /** Differs whenever an answer might. It is read several times a second while a page is open. */
  revision?(): string
}

/** Names, in the page's head, the bundle whose host half is running. Only that bundle's browser half then mounts. */
export function markPage(ctx: Context, name: string): void {
  const bundle = /^(?:@[\w.-]+\/)?[\w.-]+/.exec(ctx.fiber.entry?.options.name ?? '')?.[0]
  ctx.inject(['webServer'], (web) => {
    web.effect(() =>
      web.webServer.tapIndex((html) => html.replace('</head>', `<meta name="${name}" content="${bundle}"></head>`)),
    )
  })
}

/** The host's end of a browser half's channel. `load` runs at the first use, so headless DSH never pays for it. */
export function serveChannel(ctx: Context, name: string, load: () => Promise<Served>): void {
  markPage(ctx, name)
  let loading: Promise<Served> | undefined
  let feed: Promise<ChangeFeed> | undefined
  const served = (): Promise<Served> => (loading ??= load())

  async function answer(endpoint: string, payload: unknown): Promise<unknown> {
    const { endpoints } = await served()
    if (!Object.hasOwn(endpoints, endpoint)) throw new UsageError(`There is no endpoint "${endpoint}".`)
    return (await endpoints[endpoint]?.answer(payload as never)) ?? null
  }

  ctx.inject(['connection', 'webServer'], (web) => {
    // The host's error codes are a closed set, so ours go inside the value.
    web.connection.rpc.handle(
      `/${name}`,
      async (endpoint, payload) => ({
        ok: true,
        value: await answer(endpoint, payload).then(
          (value) => ({ value }),
          (error: unknown) => ({ error: messageOf(error) }),
        ),
      }),
      { authority: 'loopback' },
    )
    web.effect(() =>
      web.webServer.registerUpgrade({
        path: `/${name}/changes`,
        async handler(request, socket, head) {
          if (!isOwnPage(request.headers)) return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n')
          feed ??= Promise.all([import('../change-feed.ts'), served()]).then(
            ([{ ChangeFeed }, { revision = () => '' }]) => new ChangeFeed(revision),
          )
          ;(await feed).accept(request, socket, head)
        },
      }),
    )
    web.effect(() => async () => {
      const open = feed
      feed = undefined
      ;(await open)?.close()
    })
  })
}

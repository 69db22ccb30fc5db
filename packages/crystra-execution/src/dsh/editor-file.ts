import { readFile } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-host-webserver'

/** The build puts it beside the code, so it is found inside the composition too. */
const FILE = new URL('browser/editor.js', import.meta.url)

/** DSH serves one bundle for each plugin, so the plugin serves its code editor itself. It holds no data. */
export function serveEditorFile(ctx: Context): void {
  ctx.inject(['webServer'], (web) => {
    web.effect(() =>
      web.webServer.register({
        kind: 'exact',
        path: '/plugins/@crystra/execution/editor.js',
        async handler(_, response) {
          const code = await readFile(FILE).catch(() => undefined)
          const headers = { 'content-type': 'text/javascript; charset=utf-8', 'cache-control': 'no-cache' }
          response.writeHead(code ? 200 : 404, headers).end(code)
        },
      }),
    )
  })
}

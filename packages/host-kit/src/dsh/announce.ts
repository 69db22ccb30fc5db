import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-cmdline'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { GET_A_KNOWN_HOST } from '../supported-hosts.ts'
import { HOST_ARGUMENT } from '../terminal.ts'

/** For a fault in a plugin's own code, which another DSH would not cure. */
export const MEND_THE_PLUGIN = "Remove any plugin that the error names, or add Crystra's tarball again."

export const messageFor = (reason: string, cure = GET_A_KNOWN_HOST): string =>
  `Crystra has stood down: ${reason}. DSH goes on without it, so no workflow runs, and the runtime kit's rules and ` +
  `any work charter's are not in force. ${cure}`

export const messageForOne = (reason: string): string =>
  `Crystra's ${reason}. It is off, and the other plugins keep their rules in force. ${MEND_THE_PLUGIN}`

const NOTICE_STYLE =
  'position:fixed;top:12px;z-index:2147483647;max-width:40em;border:2px solid #c77700;border-radius:8px;font:14px/1.5 system-ui'

/** Plain HTML that closes with no script, since nothing else about the page can be relied on. */
function noticeOf(message: string): string {
  const text = message.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
  return `<dialog id="crystra-notice" role="alert" open style="${NOTICE_STYLE}">${text}<form method="dialog"><button>Close</button></form></dialog>`
}

/** Shows the message where the person is: in the `crystra` command that started this host, or on stderr and the web page. */
export function announce(ctx: Context, message: string): void {
  if (process.send && process.argv.includes(HOST_ARGUMENT)) {
    const exit = ctx.get('appExit') ?? process.exit
    process.send({ type: 'error', message, isUsage: true }, () => exit(0))
    return
  }
  process.stderr.write(`${message}\n`)
  ctx.inject(['webServer'], (web) => {
    if (typeof web.webServer.tapIndex !== 'function') return
    web.effect(() => web.webServer.tapIndex((html) => html.replace('</body>', () => `${noticeOf(message)}</body>`)))
  })
}

import type { Context } from '@deepseek-ai/cordis'

const accept = () => (): void => {}

/** The web services, as far as a plugin uses them to register a route. No request ever arrives. */
const SILENT_SERVICES = {
  webServer: { host: '127.0.0.1', port: 0, register: accept, registerUpgrade: accept, tapIndex: accept },
  connection: { rpc: { handle: accept } },
}

/**
 * The terminal turns the profile's web server off. A plugin of the user's that needs it would then stop the host from
 * booting, and disabling that plugin would drop its rules.
 */
export function standInForWebServer(ctx: Context): void {
  for (const [name, service] of Object.entries(SILENT_SERVICES)) if (!ctx.get(name)) ctx.provide(name, service)
}

import type { IncomingHttpHeaders } from 'node:http'

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/

/** A foreign Host is a rebound name, and a foreign Origin is another site's page. */
export function isOwnPage({ host, origin }: IncomingHttpHeaders): boolean {
  const own = URL.parse(`http://${host}`)
  return own !== null && LOOPBACK.test(own.hostname) && URL.parse(origin ?? '')?.host === own.host
}

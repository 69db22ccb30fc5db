import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

interface Span {
  name: string
  spanId: string
  parentSpanId?: string
}

/** A mock OTLP collector on loopback, until the test ends. Gives its endpoint. */
export async function startCollector(handle: RequestListener): Promise<string> {
  const server = createServer(handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

export const gatherInto =
  (spans: Span[]): RequestListener =>
  async (request, response) => {
    const { resourceSpans } = (await json(request)) as { resourceSpans: [{ scopeSpans: [{ spans: Span[] }] }] }
    spans.push(...resourceSpans[0].scopeSpans[0].spans)
    response.end('{}')
  }

/** Each span's name, with its parent's. */
export const lineageOf = (spans: Span[]): [string, string | undefined][] =>
  spans.map(({ name, parentSpanId }) => [name, spans.find(({ spanId }) => spanId === parentSpanId)?.name])

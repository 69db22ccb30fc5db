import { once } from 'node:events'
import http, { type IncomingMessage, type ServerResponse } from 'node:http'
import type { Server, Socket } from 'node:net'
import { type Duplex, pipeline } from 'node:stream'
import { messageOf } from '@crystra/host-kit/errors'
import { HOST_PATTERN } from '@crystra/host-kit/hosts'
import { dial, isSocks, requestThrough, upstreamFor } from './dial.ts'
import { hostOf } from './network-rules.ts'
import { refuseHttp } from './relay.ts'

export interface Gate {
  /** Gives why a connection is refused, or nothing when it may go ahead. */
  admit(host: string, port: number): Promise<string | undefined>
  /** Is told that an allowed host could not be reached, and gives the words for that. */
  unreachable(host: string, port: number, cause: string): string
}

/** These are about one hop, and are not passed on. */
const HOP_HEADER = /^(?:proxy-.*|connection|keep-alive|te|upgrade)$/i

const endToEnd = (raw: string[]): string[] => raw.filter((_, index) => !HOP_HEADER.test(raw[index - (index % 2)] ?? ''))

/** Node gives one error for each address that it tried, and no message of its own. */
const causeOf = (error: unknown): string => messageOf(error instanceof AggregateError ? error.errors[0] : error)

/** Lets `open` make the connection if the gate agrees, and otherwise answers with the reason. */
async function pass(
  gate: Gate,
  client: Duplex,
  target: URL | null,
  open: (host: string, port: number) => Promise<void>,
): Promise<void> {
  const [host, port] = [hostOf(target?.hostname ?? ''), Number(target?.port || 80)]
  // The host is put in a command for the user to run, so it must be only a name.
  if (target?.protocol !== 'http:' || host.includes('*') || !new RegExp(HOST_PATTERN).test(host))
    return refuseHttp(
      client,
      400,
      "This is the sandbox's proxy. It takes an http:// URL, or CONNECT with a host and a port.",
    )
  try {
    const refusal = await gate.admit(host, port)
    if (refusal) refuseHttp(client, 403, refusal)
    else if (!client.destroyed) await open(host, port)
  } catch (error) {
    if (client.writable) refuseHttp(client, 502, gate.unreachable(host, port, causeOf(error)))
  }
}

async function forward(request: IncomingMessage, response: ServerResponse, host: string, port: number): Promise<void> {
  const { method = 'GET', url = '', rawHeaders } = request
  const { href, pathname, search } = new URL(url)
  const upstream = upstreamFor('http', host, port)
  const headers = endToEnd(rawHeaders)
  let outgoing: http.ClientRequest
  if (upstream && !isSocks(upstream)) outgoing = requestThrough(upstream, method, href, headers)
  else {
    const socket = await dial(host, port, upstream)
    outgoing = http.request({ method, path: pathname + search, headers, createConnection: () => socket })
  }
  response.on('close', () => outgoing.destroy())
  // An error after the answer has begun ends the pipeline below.
  request.pipe(outgoing.on('error', () => {}))
  const [answer] = (await once(outgoing, 'response')) as [IncomingMessage]
  // Node frames the body anew, in a way that this client understands.
  const { 'transfer-encoding': _framing, ...fields } = answer.headersDistinct
  const passed = Object.entries(fields).filter(([name]) => !HOP_HEADER.test(name))
  response.writeHead(answer.statusCode ?? 502, answer.statusMessage, Object.fromEntries(passed))
  pipeline(answer, response, () => {})
}

async function tunnel(client: Duplex, head: Buffer, host: string, port: number): Promise<void> {
  const outside = await dial(host, port, upstreamFor('https', host, port))
  client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
  outside.write(head)
  pipeline(client, outside, () => {})
  pipeline(outside, client, () => {})
  client.on('close', () => outside.destroySoon())
}

/** Serves HTTP and CONNECT, through DSH's own proxy if it has one. Gives the way to end its connections. */
export function serveProxy(listener: Server, gate: Gate): () => void {
  const clients = new Set<Socket>()
  const proxy = http.createServer((request, response) => {
    void pass(gate, request.socket, URL.parse(request.url ?? ''), (...to) => forward(request, response, ...to))
  })
  proxy.on('connect', (request, client, head) => {
    void pass(gate, client, URL.parse(`http://${request.url}`), (...to) => tunnel(client, head, ...to))
  })
  listener.on('connection', (client) => {
    clients.add(client)
    client.allowHalfOpen = true
    client.on('error', () => {}).on('close', () => clients.delete(client))
    proxy.emit('connection', client)
  })
  return () => {
    for (const client of clients) client.destroy()
  }
}

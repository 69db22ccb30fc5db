// Opens the outer half of a connection that the gate has let through.
import dns from 'node:dns'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { BlockList, connect, type LookupFunction, type Socket } from 'node:net'
import { messageOf } from '@crystra/host-kit/errors'
import { getProxyForUrl } from 'proxy-from-env'
import { SocksClient } from 'socks'
import { placeOf } from './dsh-ports.ts'

const THIS_MACHINE = new BlockList()
for (const [address, bits] of [
  ['127.0.0.0', 8],
  ['0.0.0.0', 8],
  ['169.254.0.0', 16],
] as const)
  THIS_MACHINE.addSubnet(address, bits)
for (const [address, bits] of [
  ['::', 127],
  ['fe80::', 10],
] as const)
  THIS_MACHINE.addSubnet(address, bits, 'ipv6')

/** Whoever owns an allowed name must not be able to point it at this machine. An address is not looked up. */
const lookUpElsewhere: LookupFunction = (name, options, done) =>
  dns.lookup(name, { ...options, all: true }, (error, found = []) => {
    const addresses = found.filter(
      ({ address, family }) => name === 'localhost' || !THIS_MACHINE.check(address, family === 6 ? 'ipv6' : 'ipv4'),
    )
    const [first] = addresses
    if (error || !first) done(error ?? new Error(`${name} leads to this machine`), '')
    else done(null, options.all ? addresses : first.address, first.family)
  })

const withoutBrackets = (host: string): string => host.replace(/^\[|\]$/g, '')

/** The proxy that DSH's own variables name for this address, if any. To a proxy, `localhost` is another machine. */
export function upstreamFor(scheme: 'http' | 'https', host: string, port: number): URL | undefined {
  if (placeOf(host) !== 'elsewhere') return undefined
  const address = getProxyForUrl(`${scheme}://${host}:${port}`)
  return address ? new URL(address) : undefined
}

export const isSocks = (upstream: URL): boolean => upstream.protocol.startsWith('socks')

/** Begins a request to an HTTP proxy, with the login that its address holds. */
export function requestThrough(upstream: URL, method: string, path: string, headers: string[]): http.ClientRequest {
  const login = Buffer.from(decodeURIComponent(`${upstream.username}:${upstream.password}`)).toString('base64')
  const authorization = upstream.username || upstream.password ? ['Proxy-Authorization', `Basic ${login}`] : []
  const { request } = upstream.protocol === 'https:' ? https : http
  return request(upstream.origin, { method, path, headers: [...headers, ...authorization], agent: false })
}

async function tunnelThrough(upstream: URL, address: string): Promise<Socket> {
  const request = requestThrough(upstream, 'CONNECT', address, ['Host', address]).end()
  const [response, socket, head] = (await once(request, 'connect')) as [http.IncomingMessage, Socket, Buffer]
  if (response.statusCode !== 200) {
    socket.destroy()
    throw new Error(`it answered ${response.statusCode} ${response.statusMessage}`)
  }
  socket.unshift(head)
  return socket
}

async function socksThrough(upstream: URL, host: string, port: number): Promise<Socket> {
  const { socket } = await SocksClient.createConnection({
    command: 'connect',
    destination: { host: withoutBrackets(host), port },
    proxy: {
      host: withoutBrackets(upstream.hostname),
      port: Number(upstream.port || 1080),
      type: upstream.protocol.startsWith('socks4') ? 4 : 5,
      userId: decodeURIComponent(upstream.username),
      password: decodeURIComponent(upstream.password),
    },
  })
  return socket
}

export async function dial(host: string, port: number, upstream: URL | undefined): Promise<Socket> {
  if (upstream) {
    const opening = isSocks(upstream) ? socksThrough(upstream, host, port) : tunnelThrough(upstream, `${host}:${port}`)
    return opening.catch((error: unknown) => {
      throw new Error(`DSH's own proxy, ${upstream.host}, failed: ${messageOf(error)}`)
    })
  }
  const socket = connect({ host: withoutBrackets(host), port, lookup: lookUpElsewhere, allowHalfOpen: true })
  await once(socket, 'connect')
  return socket
}

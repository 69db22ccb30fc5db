import dns from 'node:dns'
import { BlockList, type LookupFunction, type Server } from 'node:net'
import { RequestError, Server as ProxyServer } from 'proxy-chain'
import { getProxyForUrl } from 'proxy-from-env'

/** Gives why a connection is refused, or nothing when it may go ahead. */
export type Gate = (host: string, port: number) => Promise<string | undefined>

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

/** Serves HTTP and CONNECT, through DSH's own proxy if it has one. Gives the way to end its connections. */
export function serveProxy(listener: Server, gate: Gate): () => void {
  const proxy = new ProxyServer({
    async prepareRequestFunction({ hostname, port, isHttp }) {
      const refusal = await gate(hostname, port)
      if (refusal) throw new RequestError(`${refusal}\n`, 403)
      const upstreamProxyUrl = getProxyForUrl(`${isHttp ? 'http' : 'https'}://${hostname}:${port}`) || null
      return upstreamProxyUrl ? { upstreamProxyUrl } : { dnsLookup: lookUpElsewhere as typeof dns.lookup }
    },
  })
  listener.on('connection', (socket) => proxy.server.emit('connection', socket))
  return () => proxy.closeConnections()
}

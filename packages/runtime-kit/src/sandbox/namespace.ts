import { closeSync, existsSync, openSync, readSync } from 'node:fs'
import type { AddressInfo, Server, Socket } from 'node:net'
import { type Failures, failuresIn, LOOPBACK_UP } from '@crystra/host-kit/confinement/network'
import { SocketMaker, type SocketRequest } from './socket-maker.ts'

/** The files in /proc/PID that keep a namespace alive and describe it. The last two are missing without IPv6. */
const HELD = ['ns/user', 'ns/net', 'net/snmp', 'net/sockstat', 'net/tcp', 'net/sockstat6', 'net/tcp6']

/** A network with only a loopback device. It lasts as long as DSH holds it open, and needs no process of its own. */
export class Namespace {
  readonly user: string
  readonly net: string
  /** It listens inside, on a free port of 127.0.0.1, and accepts out here. */
  readonly proxyListener: Server
  readonly proxyPort: number
  private readonly held = new Map<string, number>()
  private readonly buffer = Buffer.alloc(8192)
  private maker: SocketMaker

  constructor(maker: SocketMaker, proxyListener: Server) {
    this.maker = maker
    this.proxyListener = proxyListener
    this.proxyPort = (proxyListener.address() as AddressInfo).port
    for (const name of HELD) {
      const path = `/proc/${maker.pid}/${name}`
      if (!name.endsWith('6') || existsSync(path)) this.held.set(name, openSync(path, 'r'))
    }
    this.user = `/proc/${process.pid}/fd/${this.held.get('ns/user')}`
    this.net = `/proc/${process.pid}/fd/${this.held.get('ns/net')}`
  }

  /** Gives a server that listens inside and accepts out here. */
  async listen(address: string, port: number): Promise<Server> {
    return ((await this.make({ kind: 'listen', address, port })) as Server).unref()
  }

  /** Connects to a server inside, at the first of these addresses that answers. */
  async connect(addresses: string[], port: number): Promise<Socket> {
    return (await this.make({ kind: 'connect', addresses, port })) as Socket
  }

  /** The namespace's /proc/net has no path once its first process has ended, so its files are kept open. */
  descriptorOf(table: string): number | undefined {
    return this.held.get(`net/${table}`)
  }

  /** The text of one of the small files in the namespace's /proc/net. */
  read(table: string): string {
    const descriptor = this.descriptorOf(table)
    if (descriptor === undefined) return ''
    return this.buffer.toString('latin1', 0, readSync(descriptor, this.buffer, 0, this.buffer.length, 0))
  }

  failures(): Failures {
    return failuresIn(this.read('snmp'))
  }

  /** Ends the process that makes sockets. Another starts when one is needed. */
  rest(): void {
    this.maker.end()
  }

  close(): void {
    this.rest()
    this.proxyListener.close()
    for (const descriptor of this.held.values()) closeSync(descriptor)
    this.held.clear()
  }

  private make(request: SocketRequest): Promise<Server | Socket> {
    if (this.held.size === 0) throw new Error("The session's network is closed.")
    if (this.maker.hasEnded)
      this.maker = new SocketMaker(['nsenter', '--preserve-credentials', `--user=${this.user}`, `--net=${this.net}`])
    return this.maker.make(request)
  }
}

export async function openNamespace(): Promise<Namespace> {
  const maker = new SocketMaker(['unshare', '-rn', 'sh', '-c', `${LOOPBACK_UP} && exec "$@"`, 'sh'])
  try {
    const listener = (await maker.make({ kind: 'listen', address: '127.0.0.1', port: 0 })) as Server
    return new Namespace(maker, listener.unref())
  } catch (error) {
    maker.end()
    throw error
  }
}

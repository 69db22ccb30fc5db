import { once } from 'node:events'
import { createServer, type Server, type Socket } from 'node:net'
import { messageOf } from '@crystra/host-kit/errors'
import {
  addressesOf,
  type Listener,
  listenersInside,
  listenersOfMachine,
  LOOPBACK_ADDRESSES,
  socketsInside,
  socketsOfMachine,
} from './listeners.ts'
import type { Namespace } from './namespace.ts'
import { join, reset } from './relay.ts'

/** The kernel has no event for a new listener, so its counts of sockets are polled: often after a command, then seldom. */
const [BUSY_POLL_MS, IDLE_POLL_MS, BUSY_MS] = [150, 750, 10_000]
/** The counts stay the same if one server ends as another starts, so the tables are read this often while any runs. */
const REREAD_MS = 5000
/** A server that ends sooner than this, as a test's does, never takes a port of the machine. */
const SETTLE_MS = 250

/** The ports that any session of this DSH has published. */
const allPublished = new Set<number>()

export const isPublished = (port: number): boolean => allPublished.has(port)

export interface BridgeEvents {
  /** A command has connected to a port of the machine. The connection is to be carried there, or refused. */
  onMirrored(client: Socket, port: number): Promise<void>
  onNotice(text: string): void
  /** Whether commands may connect to this port of the machine with no question. */
  isAllowed(port: number): boolean
}

/** A server that a command runs. */
interface OwnServer {
  listeners: Listener[]
  firstSeen: number
  /** What listens for it on the machine. */
  published?: Server[]
  hasToldFailure?: boolean
}

const closeAll = (servers: Server[] = []): void => servers.forEach((server) => server.close())

/**
 * Joins the loopback of a session's namespace to the machine's. Each port that listens on the machine is mirrored by a
 * listener inside, and each server that a command runs inside is published on the same port of the machine.
 */
export class PortBridge {
  private readonly mirrors = new Map<number, Server[]>()
  private readonly ownServers = new Map<number, OwnServer>()
  private readonly clients = new Set<Socket>()
  private readonly namespace: Namespace
  private readonly events: BridgeEvents
  /** Updates run one at a time, so that none mistakes another's listeners for a command's. */
  private queue = Promise.resolve()
  private timer: NodeJS.Timeout | undefined
  private busyUntil = 0
  private last = { inside: '', outside: '', refused: 0, readAt: 0 }
  private isClosed = false

  constructor(namespace: Namespace, events: BridgeEvents) {
    this.namespace = namespace
    this.events = events
  }

  /** Brings the mirrors up to date for a command that is about to run, and watches for the servers that it starts. */
  beforeCommand(): Promise<void> {
    this.busyUntil = performance.now() + BUSY_MS
    return this.enqueue(async () => {
      // A server that has just ended may have left its port to one of the user's.
      if (this.ownServers.size > 0) await this.updatePublished()
      await this.updateMirrors()
    })
  }

  /** Whether the machine's port now leads to a command's own server, however new that server is. */
  async publishNow(port: number): Promise<boolean> {
    await this.enqueue(async () => {
      await this.updatePublished()
      const own = this.ownServers.get(port)
      if (own && !own.published) await this.publish(port, own)
    })
    return this.ownServers.get(port)?.published !== undefined
  }

  /** Explains a command's "address already in use", if it or its output names a port that is mirrored. */
  explainBusyPorts(command: string, output: string): string[] {
    if (!/EADDRINUSE|already in use/i.test(output)) return []
    const numbers = new Set(`${command}\n${output}`.match(/\d+/g))
    return [...this.mirrors.keys()]
      .filter((port) => numbers.has(String(port)))
      .map((port) => `Port ${port} is taken by a program on the user's machine. Start the server on another port.`)
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.timer)
    for (const servers of this.mirrors.values()) closeAll(servers)
    this.mirrors.clear()
    for (const port of this.ownServers.keys()) this.forget(port)
    for (const client of this.clients) client.destroy()
  }

  private enqueue(update: () => Promise<void>): Promise<void> {
    clearTimeout(this.timer)
    const done = this.queue.then(async () => {
      try {
        if (!this.isClosed) await update()
      } catch (error) {
        // An update that is under way when the session ends finds the namespace's files closed.
        if (!this.isClosed)
          this.events.onNotice(`The ports of localhost could not be brought up to date: ${messageOf(error)}`)
      }
      // This also closes whatever the update opened after the bridge was closed.
      if (this.isClosed) return this.close()
      if (this.queue !== done) return
      const delay = performance.now() < this.busyUntil ? BUSY_POLL_MS : IDLE_POLL_MS
      this.timer = setTimeout(() => void this.enqueue(() => this.poll()), delay).unref()
    })
    this.queue = done
    return done
  }

  private async poll(): Promise<void> {
    const now = performance.now()
    const hasChanged = socketsInside(this.namespace).join() !== this.last.inside
    const servers = [...this.ownServers.values()]
    const isSettling = servers.some(({ published, hasToldFailure }) => !published && !hasToldFailure)
    const isDue = servers.length > 0 && now > this.last.readAt + REREAD_MS
    if (hasChanged) this.busyUntil = now + BUSY_MS
    if (hasChanged || isSettling || isDue) await this.updatePublished()
    // A refused connection may be a command waiting for a server that the user has only just started.
    const { refused } = this.namespace.failures()
    const wasRefused = refused !== this.last.refused
    this.last.refused = refused
    if (wasRefused || (now < this.busyUntil && socketsOfMachine().join() !== this.last.outside))
      await this.updateMirrors()
  }

  private async updateMirrors(): Promise<void> {
    this.last.outside = socketsOfMachine().join()
    // Another session may publish a port, or give one up, while the table is read.
    const wasPublished = new Set(allPublished)
    const wanted = new Set((await listenersOfMachine()).map(({ port }) => port))
    // A mirror makes its port busy, so sessions that have nothing to do with each other can each use the same port.
    for (const port of [...wasPublished, ...allPublished]) if (!this.events.isAllowed(port)) wanted.delete(port)
    for (const port of [...this.ownServers.keys(), this.namespace.proxyPort]) wanted.delete(port)
    for (const port of this.mirrors.keys()) if (!wanted.has(port)) this.dropMirror(port)
    for (const port of wanted) if (!this.mirrors.has(port)) await this.mirror(port)
  }

  private async mirror(port: number): Promise<void> {
    const servers: Server[] = []
    for (const address of LOOPBACK_ADDRESSES) {
      try {
        const server = await this.namespace.listen(address, port)
        servers.push(this.serve(server, (client) => this.events.onMirrored(client, port)))
      } catch (error) {
        // A command's own server got there first, and keeps the port.
        if (messageOf(error).includes('EADDRINUSE')) return closeAll(servers)
        if (!lacksIpv6(address, error)) {
          closeAll(servers)
          throw error
        }
      }
    }
    this.mirrors.set(port, servers)
  }

  private dropMirror(port: number): void {
    closeAll(this.mirrors.get(port))
    this.mirrors.delete(port)
  }

  private async updatePublished(): Promise<void> {
    // The counts are noted at every reading, or a server that restarts between two polls would look like no change.
    Object.assign(this.last, { inside: socketsInside(this.namespace).join(), readAt: performance.now() })
    const isOwn = ({ port }: Listener): boolean => port !== this.namespace.proxyPort && !this.mirrors.has(port)
    const found = Map.groupBy((await listenersInside(this.namespace)).filter(isOwn), ({ port }) => port)
    for (const port of this.ownServers.keys()) if (!found.has(port)) this.forget(port)
    for (const [port, listeners] of found) {
      const own = this.ownServers.get(port) ?? { listeners, firstSeen: performance.now() }
      own.listeners = listeners
      this.ownServers.set(port, own)
      if (!own.published && performance.now() >= own.firstSeen + SETTLE_MS) await this.publish(port, own)
    }
  }

  private async publish(port: number, own: OwnServer): Promise<void> {
    const carry = async (client: Socket): Promise<void> =>
      join(client, await this.namespace.connect(addressesOf(own.listeners, client.localAddress), port))
    const servers: Server[] = []
    for (const address of LOOPBACK_ADDRESSES) {
      try {
        const server = this.serve(createServer().listen(port, address).unref(), carry)
        await once(server, 'listening')
        servers.push(server)
      } catch (error) {
        if (lacksIpv6(address, error)) continue
        closeAll(servers)
        if (!own.hasToldFailure) this.events.onNotice(whyUnpublished(port, error))
        own.hasToldFailure = true
        return
      }
    }
    own.published = servers
    allPublished.add(port)
  }

  private forget(port: number): void {
    const published = this.ownServers.get(port)?.published
    closeAll(published)
    if (published) allPublished.delete(port)
    this.ownServers.delete(port)
  }

  /** No failure of a listener or of a connection may reach DSH as an unhandled error. */
  private serve(server: Server, carry: (client: Socket) => Promise<void>): Server {
    return server
      .on('error', () => {})
      .on('connection', (client) => {
        client.allowHalfOpen = true
        this.clients.add(client)
        client.on('error', () => {}).on('close', () => this.clients.delete(client))
        carry(client.unref()).catch(() => reset(client))
      })
  }
}

const lacksIpv6 = (address: string, error: unknown): boolean =>
  address === '::1' && /EADDRNOTAVAIL|EAFNOSUPPORT/.test(messageOf(error))

function whyUnpublished(port: number, error: unknown): string {
  const message = messageOf(error)
  const cause = message.includes('EADDRINUSE') ? 'another program or session has that port on the machine' : message
  return `Commands reach their server on port ${port}, but the user's browser does not: ${cause}. Start it on another port.`
}

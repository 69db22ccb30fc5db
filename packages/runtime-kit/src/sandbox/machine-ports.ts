import type { Socket } from 'node:net'
import { isHeldByDsh, placeOf } from './dsh-ports.ts'
import { addressesOf, type Listener, listenersOfMachine } from './listeners.ts'
import { isPublished } from './port-bridge.ts'
import { connectToFirst, join, refuse, reset } from './relay.ts'

/** After a wait this long, as for a person's answer, another program may have taken the port. */
const STALE_MS = 50

export interface PortGate {
  /** Gives why the rules or the user refuse a connection, or nothing when it may go ahead. */
  admit(host: string, port: number): Promise<string | undefined>
  /** Whether that port of the machine is where a server of this very session is published. */
  leadsToOwnServer(port: number): Promise<boolean>
  /** Is told of a refusal that no rule can lift. */
  onForbidden(destination: string, refusal: string): void
}

/** Stands before the gate for connections to this machine: none reaches DSH, and none is asked about in vain. */
export class MachinePorts {
  /** Finding who holds a socket reads much of /proc, so the answer is kept for as long as the socket has the port. */
  private readonly owners = new Map<number, { inodes: string; isDsh: Promise<boolean> }>()
  private readonly gate: PortGate

  constructor(gate: PortGate) {
    this.gate = gate
  }

  /** Carries a command's direct connection to the same port of the machine, if it is allowed. */
  async carry(client: Socket, port: number): Promise<void> {
    const { listeners, refusal } = await this.judge('localhost', port)
    if (listeners.length === 0) reset(client)
    else if (refusal) refuse(client, refusal)
    else join(client, await connectToFirst(addressesOf(listeners, client.localAddress), port))
  }

  /** The gate for the proxy, which a command can also ask for an address of this machine. */
  async admit(host: string, port: number): Promise<string | undefined> {
    const place = placeOf(host)
    if (place === 'elsewhere') return this.gate.admit(host, port)
    // Some programs ignore `no_proxy`, and so come here for a server of their own session.
    if (place === 'localhost' && (await this.gate.leadsToOwnServer(port))) return undefined
    return (await this.judge(host, port)).refusal
  }

  private async judge(host: string, port: number): Promise<{ listeners: Listener[]; refusal: string | undefined }> {
    const before = await this.inspect(host, port)
    if (before.refusal) return before
    const askedAt = performance.now()
    const refusal = await this.gate.admit(placeOf(host) === 'localhost' ? 'localhost' : host, port)
    if (refusal) return { ...before, refusal }
    return performance.now() - askedAt > STALE_MS ? this.inspect(host, port) : before
  }

  private async inspect(host: string, port: number): Promise<{ listeners: Listener[]; refusal: string | undefined }> {
    const isLocalhost = placeOf(host) === 'localhost'
    const listeners = (await listenersOfMachine()).filter(
      (listener) => listener.port === port && (isLocalhost || listener.isWildcard),
    )
    if (listeners.length === 0)
      return { listeners, refusal: isLocalhost ? `Nothing listens on port ${port} of the user's machine.` : undefined }
    if (isPublished(port) || !(await this.isDsh(port, listeners))) return { listeners, refusal: undefined }
    const refusal = `The connection to ${host}:${port} was denied, because DSH holds that port, for itself or for a server of another DSH's session. No rule can allow it.`
    this.gate.onForbidden(`${host}:${port}`, refusal)
    return { listeners, refusal }
  }

  private isDsh(port: number, listeners: Listener[]): Promise<boolean> {
    const inodes = listeners.map(({ inode }) => inode)
    const known = this.owners.get(port)
    if (known?.inodes === inodes.join()) return known.isDsh
    const isDsh = Promise.all(inodes.map(isHeldByDsh)).then((answers) => answers.includes(true))
    this.owners.set(port, { inodes: inodes.join(), isDsh })
    return isDsh
  }
}

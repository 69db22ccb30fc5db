// Finds the TCP servers that `localhost` leads to, in the kernel's tables under /proc/net.
import { closeSync, existsSync, openSync, read, readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import type { Namespace } from './namespace.ts'

export interface Listener {
  port: number
  /** Where to connect to it. */
  addresses: string[]
  /** It listens on every address of its family, and not on loopback alone. */
  isWildcard: boolean
  inode: string
}

export const LOOPBACK_ADDRESSES = ['127.0.0.1', '::1']

/** The addresses that reach a listener, by how a little-endian kernel prints the address that it is bound to. */
const REACHED_AT: Record<string, string[]> = {
  '00000000': ['127.0.0.1'],
  '0100007F': ['127.0.0.1'],
  '00000000000000000000000000000000': ['::1', '127.0.0.1'],
  '00000000000000000000000001000000': ['::1'],
  '0000000000000000FFFF000000000000': ['127.0.0.1'],
  '0000000000000000FFFF00000100007F': ['127.0.0.1'],
}
const LISTENING_ROW = /^ *\d+: (\w+):(\w+) \S+ 0A(?: +\S+){5} +(\d+) /gm
const CONNECTION_ROW = /^ *\d+: \S+ \S+ (?!0A)\w\w /m

export function listenersIn(table: string): Listener[] {
  return [...table.matchAll(LISTENING_ROW)].flatMap(([, bound = '', port = '', inode = '']) => {
    const addresses = REACHED_AT[bound]
    return addresses
      ? { port: Number.parseInt(port, 16), addresses, isWildcard: bound.endsWith('00000000'), inode }
      : []
  })
}

/** How many TCP sockets listen or are connected, by the text of sockstat or sockstat6. */
const socketsIn = (sockstat: string): number => Number(/^TCP6?: inuse (\d+)/m.exec(sockstat)?.[1] ?? 0)

/**
 * Listeners come first in a table. To list the connections after them, the kernel walks a hash table of the whole
 * machine, which takes milliseconds. So this reads a little at a time, and stops at the first connection.
 */
async function readListeners(descriptor: number | undefined): Promise<Listener[]> {
  if (descriptor === undefined) return []
  const buffer = Buffer.alloc(512)
  let table = ''
  for (;;) {
    const { bytesRead } = await promisify(read)(descriptor, buffer, 0, buffer.length, table.length)
    table += buffer.toString('latin1', 0, bytesRead)
    if (bytesRead === 0 || CONNECTION_ROW.test(table.slice(-2 * buffer.length))) return listenersIn(table)
  }
}

/** The numbers of IPv4 and IPv6 sockets. They cost microseconds, and change when a server starts or ends. */
export const socketsInside = (namespace: Namespace): number[] =>
  ['sockstat', 'sockstat6'].map((name) => socketsIn(namespace.read(name)))

export const socketsOfMachine = (): number[] =>
  ['/proc/net/sockstat', '/proc/net/sockstat6'].map((path) =>
    existsSync(path) ? socketsIn(readFileSync(path, 'latin1')) : 0,
  )

const tablesInUse = (sockets: number[]): string[] => ['tcp', 'tcp6'].filter((_, family) => sockets[family])

export async function listenersInside(namespace: Namespace): Promise<Listener[]> {
  const descriptors = tablesInUse(socketsInside(namespace)).map((table) => namespace.descriptorOf(table))
  return (await Promise.all(descriptors.map(readListeners))).flat()
}

export async function listenersOfMachine(): Promise<Listener[]> {
  const tables = tablesInUse(socketsOfMachine()).map((table) => {
    const descriptor = openSync(`/proc/net/${table}`, 'r')
    return readListeners(descriptor).finally(() => closeSync(descriptor))
  })
  return (await Promise.all(tables)).flat()
}

/** Where to connect to these listeners, trying first the address that the client itself used. */
export function addressesOf(listeners: Listener[], preferred: string | undefined): string[] {
  const addresses = new Set(listeners.flatMap((listener) => listener.addresses))
  return [...addresses].toSorted((a, b) => Number(b === preferred) - Number(a === preferred))
}

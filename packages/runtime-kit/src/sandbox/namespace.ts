import { spawn } from 'node:child_process'
import { closeSync, openSync, readSync } from 'node:fs'
import type { Server } from 'node:net'
import { fileURLToPath } from 'node:url'
import { SYSTEM_PATH } from '@crystra/host-kit/confinement/launcher'
import { type Failures, failuresIn, LOOPBACK_UP } from '@crystra/host-kit/confinement/network'

/** A network with only a loopback device. It lasts as long as DSH holds it open, with no process of its own. */
export interface Namespace {
  user: string
  net: string
  /** They listen inside, on the ports that were asked for, and accept out here. */
  servers: Server[]
  failures(): Failures
  close(): void
}

export async function openNamespace(ports: number[]): Promise<Namespace> {
  const program = fileURLToPath(new URL('./listen-inside.js', import.meta.url))
  const args = ['-rn', 'sh', '-c', `${LOOPBACK_UP} && exec "$@"`, 'sh', process.execPath, program, ...ports.map(String)]
  const child = spawn('unshare', args, { env: { PATH: SYSTEM_PATH }, stdio: ['ignore', 'ignore', 'pipe', 'ipc'] })
  const servers: Server[] = []
  await new Promise<void>((resolve, reject) => {
    let printed = ''
    child.stderr?.on('data', (text) => (printed += text))
    child.on('error', reject).on('close', () => reject(new Error(printed)))
    child.on('message', (_port, server) => servers.push((server as Server).unref()) === ports.length && resolve())
  })
  const held = ['ns/user', 'ns/net', 'net/snmp'].map((name) => openSync(`/proc/${child.pid}/${name}`, 'r'))
  const [user, net, counters = -1] = held
  child.disconnect()
  const buffer = Buffer.alloc(8192)
  return {
    user: `/proc/${process.pid}/fd/${user}`,
    net: `/proc/${process.pid}/fd/${net}`,
    servers,
    failures: () => failuresIn(buffer.toString('latin1', 0, readSync(counters, buffer, 0, buffer.length, 0))),
    close() {
      for (const server of servers) server.close()
      for (const descriptor of held.splice(0)) closeSync(descriptor)
    },
  }
}

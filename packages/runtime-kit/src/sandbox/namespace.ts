import { spawn } from 'node:child_process'
import { closeSync, openSync, readSync } from 'node:fs'
import type { Server } from 'node:net'
import { fileURLToPath } from 'node:url'
import { SYSTEM_PATH } from './launcher.ts'

/** util-linux cannot do this, and a minimal system has only one of the two. 0x8914 is SIOCSIFFLAGS. */
const LOOPBACK_UP = `ip link set lo up 2>/dev/null || perl -e 'socket(S, 2, 2, 0) && ioctl(S, 0x8914, $r = pack("a16 s x22", "lo", 1)) or die $!'`

/** A network with only a loopback device. It lasts as long as DSH holds it open, with no process of its own. */
export interface Namespace {
  user: string
  net: string
  /** They listen inside, on the ports that were asked for, and accept out here. */
  servers: Server[]
  /** How many connections have found no route, and how many no listener. */
  failures(): { unrouted: number; refused: number }
  close(): void
}

function counterIn(table: string, name: string): number {
  const lines = table.split('\n').map((line) => line.split(' '))
  const row = lines.findIndex((names) => names.includes(name))
  return Number(lines[row + 1]?.[lines[row]?.indexOf(name) ?? 0] ?? 0)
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
    failures() {
      const table = buffer.toString('latin1', 0, readSync(counters, buffer, 0, buffer.length, 0))
      return { unrouted: counterIn(table, 'OutNoRoutes'), refused: counterIn(table, 'AttemptFails') }
    },
    close() {
      for (const server of servers) server.close()
      for (const descriptor of held.splice(0)) closeSync(descriptor)
    },
  }
}

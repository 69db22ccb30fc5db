import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { UsageError } from './errors.ts'

/** A process may end, or belong to someone else. */
function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

const socketsOf = (pid: number | string): (string | undefined)[] =>
  orNothing(() => readdirSync(`/proc/${pid}/fd`))?.map((fd) =>
    orNothing(() => readlinkSync(`/proc/${pid}/fd/${fd}`)),
  ) ?? []

/** The other ends of this process's TCP connections, where those are on this machine. */
function peerSockets(): string[] {
  const rows = ['tcp', 'tcp6']
    .flatMap((table) => orNothing(() => readFileSync(`/proc/net/${table}`, 'latin1').split('\n').slice(1, -1)) ?? [])
    .map((line) => line.trim().split(/\s+/))
    .map(([, local = '', remote = '', , , , , , , inode]) => ({
      ports: [local, remote].map((end) => end.slice(-4)),
      socket: `socket:[${inode}]`,
    }))
  const own = new Set(socketsOf(process.pid))
  const mirrored = new Set(rows.flatMap(({ ports, socket }) => (own.has(socket) ? ports.toReversed().join() : [])))
  return rows.flatMap(({ ports, socket }) => (mirrored.has(ports.join()) && !own.has(socket) ? socket : []))
}

/** DSH marks what its shell starts. A command can drop the mark from its children, but not from itself. */
function isAgents(pid: string): boolean {
  if (Number(pid) <= 1) return false
  if (
    orNothing(() => readFileSync(`/proc/${pid}/environ`, 'latin1'))
      ?.split('\0')
      .includes('DSH_SHELL=1')
  )
    return true
  return isAgents(
    /^PPid:\s*(\d+)/m.exec(orNothing(() => readFileSync(`/proc/${pid}/status`, 'latin1')) ?? '')?.[1] ?? '0',
  )
}

function isAgentConnected(): boolean {
  const peers = existsSync('/proc/net/tcp') ? peerSockets() : []
  if (peers.length === 0) return false
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  return pids.some((pid) => isAgents(pid) && socketsOf(pid).some((socket) => socket && peers.includes(socket)))
}

/** An agent's shell can start a DSH of its own and type there, or call this one's web port, which asks for no login. */
export function requirePerson(action: string): void {
  if (process.env.DSH_SHELL === '1') throw new UsageError(`Only a person can ${action}, not an agent's shell.`)
  if (isAgentConnected())
    throw new UsageError(
      `Only a person can ${action}, and an agent's command is connected to DSH. Try again once it has ended.`,
    )
}

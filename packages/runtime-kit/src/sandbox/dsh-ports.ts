// Tells which ports are DSH's. Its web port has no login, so a command that reached it could approve its own calls.
import { readdir, readFile, readlink } from 'node:fs/promises'
import { BlockList, isIP } from 'node:net'
import { networkInterfaces } from 'node:os'

/** Whether the text of /proc/PID/cmdline is that of Node running DSH, by its link in a bin folder or by its own path. */
export function isDshCommand(cmdline: string): boolean {
  const [, ...args] = cmdline.split('\0')
  const script = args.find((arg) => !arg.startsWith('-')) ?? ''
  return /(^|\/)dsh$|\/@deepseek-ai\/dsh\//.test(script)
}

/** A process may end while it is read, or belong to another user. Either way it counts as not holding the socket. */
async function holds(pid: string, inode: string): Promise<boolean> {
  const descriptors = await readdir(`/proc/${pid}/fd`).catch(() => [])
  const targets = await Promise.all(descriptors.map((name) => readlink(`/proc/${pid}/fd/${name}`).catch(() => '')))
  return targets.includes(`socket:[${inode}]`)
}

/** Whether this DSH, or another that the same user runs, holds the socket. */
export async function isHeldByDsh(inode: string): Promise<boolean> {
  if (await holds('self', inode)) return true
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    const cmdline = await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')
    if (isDshCommand(cmdline) && (await holds(pid, inode))) return true
  }
  return false
}

/**
 * Which of the machine's own addresses a host is, however it is spelled: one that `localhost` leads to, another one,
 * or none of them.
 */
export function placeOf(host: string): 'localhost' | 'machine' | 'elsewhere' {
  const name = URL.parse(`http://${host}`)?.hostname.replace(/^\[|[\].]$/g, '') ?? ''
  if (name === 'localhost') return 'localhost'
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4')
  const isAmong = (addresses: string[]): boolean => {
    const list = new BlockList()
    for (const address of addresses) list.addAddress(address, familyOf(address))
    return list.check(name, familyOf(name))
  }
  if (!isIP(name)) return 'elsewhere'
  if (isAmong(['127.0.0.1', '0.0.0.0', '::1', '::'])) return 'localhost'
  const own = Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address))
  return /^(127\.|::ffff:7f\w\w:)/.test(name) || isAmong(own) ? 'machine' : 'elsewhere'
}

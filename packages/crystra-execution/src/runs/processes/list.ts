import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs'

export interface LiveProcess {
  pid: number
  group: number
  /** Its environment, as `NAME=value` words. It is empty for another user's process. */
  variables: string[]
}

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1')
  } catch {
    return ''
  }
}

/** The processes of this machine, without those that have ended and only wait to be reaped. */
export function listProcesses(): LiveProcess[] {
  if (process.platform !== 'linux') {
    const table = execFileSync('ps', ['-xEww', '-o', 'pid=,pgid=,stat=,command='], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    })
    return table.split('\n').flatMap((line) => {
      const [pid, group, state = 'Z', ...variables] = line.trim().split(/ +/)
      return state.startsWith('Z') ? [] : { pid: Number(pid), group: Number(group), variables }
    })
  }
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = readProc(pid, 'stat')
      // The program's name comes before these, in brackets, and may hold anything.
      const [state, , group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      if (!state || state === 'Z') return []
      return { pid: Number(pid), group: Number(group), variables: readProc(pid, 'environ').split('\0') }
    })
}

/** DSH's sandbox uses bubblewrap where it is installed. Unlike the other runners, it stays as the shell's parent. */
export const isBubblewrap = (pid: number): boolean => readProc(String(pid), 'comm') === 'bwrap\n'

const LONGEST_SCRIPT = 1024 * 1024

/** The text of the script file that a shell is running. Only Linux shows it: bash keeps it open as 255, and dash as 10. */
export function scriptOf(pid: number): string {
  try {
    const [, shell] = /\/([bd]ash)$/.exec(readlinkSync(`/proc/${pid}/exe`)) ?? []
    if (!shell) return ''
    const path = `/proc/${pid}/fd/${shell === 'bash' ? 255 : 10}`
    const file = statSync(path)
    return file.isFile() && file.size <= LONGEST_SCRIPT ? readFileSync(path, 'latin1') : ''
  } catch {
    return ''
  }
}

/** A negative id names a process group. Gives whether the signal could be sent. */
export function sendSignal(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal)
  } catch {
    // It has ended, or belongs to another user, as after `sudo`.
    return false
  }
}

import { setTimeout as sleep } from 'node:timers/promises'
import { isBubblewrap, listProcesses, type LiveProcess, scriptOf, sendSignal } from './list.ts'
import { type Interruption, isOverdue, stopSignal } from './patience.ts'

/** Every command gets this variable, by which its processes are found when they leave its group or outlive their host. */
export const STEP_VARIABLE = 'CRYSTRA_STEP'
export const POLL_MS = 100

export const stepMark = (run: string, step: string): string => `${run}/${step}`

/** The processes that carry one of the marks, or are in the group, and that this user may signal. */
export function findProcesses(marks: string[], group?: number): LiveProcess[] {
  if (marks.length === 0) return []
  const wanted = new Set(marks.map((mark) => `${STEP_VARIABLE}=${mark}`))
  return listProcesses()
    .filter((found) => found.group === group || found.variables.some((variable) => wanted.has(variable)))
    .filter(({ pid }) => sendSignal(pid, 0))
}

/** A script that traps only the other of the two signals gets that one, so that its clean-up runs however it is stopped. */
export function signalFor(script: string, usual: Interruption['signal']): Interruption['signal'] {
  const traps = [...script.matchAll(/\btrap +(?:-- +)?(?:'[^']+'|"(?:[^"\\]|\\[^])+"|[\w./][^\s;]*)((?: +\w+)+)/g)]
  const trapped = traps.map(([, names]) => names).join(' ')
  const trapsInterrupt = /\b(?:(?:SIG)?INT|2)\b/i.test(trapped)
  const trapsTerminate = /\b(?:(?:SIG)?TERM|15)\b/i.test(trapped)
  if (trapsInterrupt === trapsTerminate) return usual
  return trapsInterrupt ? 'SIGINT' : 'SIGTERM'
}

/** The whole group gets the signal at one instant, so that no shell sees its child end first and goes on to the next command. */
function signalGroup(leader: number, signal: Interruption['signal']): void {
  if (!isBubblewrap(leader)) return void sendSignal(-leader, signal)
  // Bubblewrap would die of the signal and take the shell with it, before any trap. So the others get it while all stand still.
  sendSignal(-leader, 'SIGSTOP')
  const others = listProcesses().filter(({ pid, group }) => group === leader && pid !== leader)
  for (const { pid } of others) sendSignal(pid, signal)
  // With nothing else there, it has not started the shell yet, and must not.
  if (others.length === 0) sendSignal(leader, signal)
  sendSignal(-leader, 'SIGCONT')
}

/**
 * Asks the processes to end, waits while they clean up, and kills those that are overdue. Each is asked only once, and
 * what a trap starts is not asked at all, since that is the clean-up.
 */
export async function stopProcesses(marks: string[], shell?: { pid: number; script: string }): Promise<void> {
  const askedAt = performance.now()
  const find = (): LiveProcess[] => findProcesses(marks, shell?.pid)
  let left = find()
  const scripts = left.map(({ pid }) => scriptOf(pid))
  const signal = shell ? signalFor([shell.script, ...scripts].join('\n'), stopSignal()) : 'SIGTERM'
  if (shell && left.some(({ group }) => group === shell.pid)) signalGroup(shell.pid, signal)
  for (const { pid, group } of left) if (group !== shell?.pid) sendSignal(pid, signal)
  // Bash makes what it starts with `&` ignore SIGINT, so those are asked in the other way once it has gone.
  const mayIgnore = new Set(signal === 'SIGINT' ? left.map(({ pid }) => pid) : [])
  while (left.length > 0) {
    await sleep(performance.now() - askedAt < POLL_MS ? POLL_MS / 5 : POLL_MS)
    left = find()
    const hasShellGone = !left.some(({ pid }) => pid === shell?.pid)
    for (const { pid } of left) {
      if (isOverdue(askedAt)) sendSignal(pid, 'SIGKILL')
      else if (hasShellGone && mayIgnore.delete(pid)) sendSignal(pid, 'SIGTERM')
    }
  }
}

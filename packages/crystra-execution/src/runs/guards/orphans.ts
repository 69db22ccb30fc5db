import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Call } from '@crystra/workflow/engine/protocol'

/** Every command gets this variable, by which it can be found after its host has died. */
export const STEP_VARIABLE = 'CRYSTRA_STEP'

export const stepMark = (run: string, step: string): string => `${run}/${step}`

const POLL_MS = 100
const GRACE_MS = 3000

/** Each process of this user, with its environment as `NAME=value` words. */
function environments(): [pid: number, variables: string[]][] {
  if (process.platform !== 'linux') {
    const lines = execFileSync('ps', ['-xEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: Infinity }).split(
      '\n',
    )
    return lines.map((line) => [Number.parseInt(line), line.split(' ')])
  }
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      try {
        return [Number(pid), readFileSync(`/proc/${pid}/environ`, 'latin1').split('\0')]
      } catch {
        return [Number(pid), []]
      }
    })
}

function findOrphans(run: string, steps: string[]): number[] {
  if (steps.length === 0) return []
  const marks = new Set(steps.map((step) => `${STEP_VARIABLE}=${stepMark(run, step)}`))
  return environments().flatMap(([pid, variables]) => (variables.some((variable) => marks.has(variable)) ? pid : []))
}

/** Whether a process that any step of the run started is still alive, such as a server in the background. */
export function hasLiveProcess(run: string): boolean {
  const mark = `${STEP_VARIABLE}=${stepMark(run, '')}`
  return environments().some(([, variables]) => variables.some((variable) => variable.startsWith(mark)))
}

/** Ends what is left of these steps' commands, politely at first. */
export async function stopOrphans(run: string, steps: string[]): Promise<void> {
  const began = Date.now()
  const asked = new Set<number>()
  for (let pids = findOrphans(run, steps); pids.length > 0; pids = findOrphans(run, steps)) {
    const isOverdue = Date.now() - began > GRACE_MS
    for (const pid of pids.filter((other) => isOverdue || !asked.has(other))) {
      asked.add(pid)
      try {
        process.kill(pid, isOverdue ? 'SIGKILL' : 'SIGTERM')
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
      }
    }
    await sleep(POLL_MS)
  }
}

/** Waits for these steps' commands to end by themselves, since a write that is cut short is worse than a late one. */
async function outwaitOrphans(
  run: string,
  steps: string[],
  say: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const pids = findOrphans(run, steps)
  if (pids.length === 0) return
  say(`Waiting for a command that outlived its host (process ${pids.join(', ')}). End it to go on sooner.`)
  while (!signal.aborted && findOrphans(run, steps).length > 0) await sleep(POLL_MS)
}

/** Sees that no command of an earlier try is still running, before these calls are made again. */
export async function clearLeftovers(
  run: string,
  calls: Call[],
  isCancelling: boolean,
  say: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const commands = calls.filter(({ request }) => request.kind === 'run')
  const steps = (isWaitedFor: boolean): string[] =>
    commands.filter(({ effect }) => (effect === 'write' && !isCancelling) === isWaitedFor).map(({ step }) => step)
  await stopOrphans(run, steps(false))
  await outwaitOrphans(run, steps(true), say, signal)
}

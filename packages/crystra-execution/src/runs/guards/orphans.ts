import { dirname, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { removeAbandonedIn } from '@crystra/host-kit/leftovers'
import { realPathOf } from '@crystra/host-kit/paths'
import type { Call } from '@crystra/workflow/engine/protocol'
import { listProcesses } from '../processes/list.ts'
import { findProcesses, POLL_MS, STEP_VARIABLE, stepMark, stopProcesses } from '../processes/stop.ts'
import { fileNamedBy } from './named-file.ts'

/** Whether a process that any step of the run started is still alive, such as a server in the background. */
export function hasLiveProcess(run: string): boolean {
  const mark = `${STEP_VARIABLE}=${stepMark(run, '')}`
  return listProcesses().some(({ variables }) => variables.some((variable) => variable.startsWith(mark)))
}

/** Waits for these steps' commands to end by themselves, since a write that is cut short is worse than a late one. */
async function outwaitOrphans(marks: string[], say: (text: string) => void, signal: AbortSignal): Promise<void> {
  const pids = findProcesses(marks).map(({ pid }) => pid)
  if (pids.length === 0) return
  say(
    `Waiting for a command of the earlier attempt that is still running (process ${pids.join(', ')}). End it to go on sooner.`,
  )
  while (!signal.aborted && findProcesses(marks).length > 0) await sleep(POLL_MS)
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
  const marks = (isWaitedFor: boolean): string[] =>
    commands
      .filter(({ effect }) => (effect === 'write' && !isCancelling) === isWaitedFor)
      .map(({ step }) => stepMark(run, step))
  await stopProcesses(marks(false))
  await outwaitOrphans(marks(true), say, signal)
}

/** Removes the temporary files of these calls, whether they are then made again, skipped or cancelled. */
export function removeHalfWritten(workspace: string, calls: Call[]): void {
  for (const file of calls.flatMap(({ request }) => fileNamedBy(request) ?? []))
    removeAbandonedIn(dirname(realPathOf(resolve(workspace, file))))
}

// A command from its start to its end, under DSH or without it: its output, how it is stopped, and what it leaves running.
import { isUtf8 } from 'node:buffer'
import { spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import type { CallContext, OutputStream } from '@crystra/workflow/engine/ports'
import { LIMITS } from '@crystra/workflow/language/limits'
import type { Ended } from '@crystra/workflow/steps/command'
import { stopProcesses } from './stop.ts'

/** A shell that has just been started, as the leader of a process group of its own. */
export interface StartedShell {
  pid: number | undefined
  stdout: Readable | null | undefined
  stderr: Readable | null | undefined
  /** Resolves when the shell itself has ended, whatever it left running. Rejects when it could not be started. */
  exited: Promise<{ exitCode: number | null; signal: NodeJS.Signals | null }>
}

export interface Supervision {
  /** The command as its author wrote it. */
  command: string
  /** Its value of CRYSTRA_STEP. */
  mark: string
  signal: AbortSignal
  onOutput?: CallContext['onOutput']
}

const STREAMS = ['stdout', 'stderr'] as const
/** How long output is still read after the shell has ended, when something else holds it open. */
const LAST_OUTPUT_MS = 250
const TICK_MS = 10
/** Bash does not wait for the reader in `> >(sort)`, whose output is still the step's own. */
const LAST_SUBSTITUTED_OUTPUT_MS = 3000

/** Output stays in memory: a spill file would outlive the run with any secret that was printed. */
export async function supervise(shell: StartedShell, { command, mark, signal, onOutput }: Supervision): Promise<Ended> {
  const printed = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
  let hasExited = false
  let printedTooMuch = false
  let isCut = false
  let stopping: Promise<void> | undefined
  function stop(): void {
    if (shell.pid !== undefined) stopping ??= stopProcesses([mark], { pid: shell.pid, script: command })
  }
  for (const stream of STREAMS) {
    let bytes = 0
    shell[stream]?.on('data', (chunk: Buffer) => {
      bytes += chunk.length
      if (bytes <= LIMITS.outputBytes) {
        printed[stream].push(chunk)
        return onOutput?.(stream, chunk)
      }
      isCut = true
      if (hasExited) return
      printedTooMuch = true
      stop()
    })
  }
  signal.addEventListener('abort', stop)
  if (signal.aborted) stop()
  try {
    const exit = await shell.exited
    hasExited = true
    await stopping
    const pipes = STREAMS.flatMap((stream) => shell[stream] ?? [])
    await closedWithin(pipes, command.includes('>(') ? LAST_SUBSTITUTED_OUTPUT_MS : LAST_OUTPUT_MS)
    await stopping
    const held = pipes.filter(isOpen)
    held.forEach(discardRest)
    const bytes = { stdout: Buffer.concat(printed.stdout), stderr: Buffer.concat(printed.stderr) }
    return {
      kind: 'ended',
      exitCode: exit.exitCode,
      endedBy: exit.signal,
      stdout: bytes.stdout.toString(),
      stderr: bytes.stderr.toString(),
      // A flood from the background, after the shell has ended, is not the step's fault.
      printedTooMuch: printedTooMuch || (isCut && held.length === 0),
      wasUtf8: (stream: OutputStream) => isUtf8(bytes[stream]),
    }
  } finally {
    signal.removeEventListener('abort', stop)
  }
}

const isOpen = (pipe: Readable): boolean => !pipe.readableEnded && !pipe.destroyed

function closedWithin(pipes: Readable[], ms: number): Promise<void> | undefined {
  if (!pipes.some(isOpen)) return undefined
  return new Promise((resolve) => {
    // The time is counted in ticks, so that a stall of this process cannot use it up while output is still on its way.
    let ticksLeft = ms / TICK_MS
    const timer = setInterval(() => --ticksLeft <= 0 && finish(), TICK_MS)
    function finish(): void {
      clearInterval(timer)
      resolve()
    }
    function check(): void {
      if (!pipes.some(isOpen)) finish()
    }
    for (const pipe of pipes) pipe.once('end', check).once('close', check)
  })
}

/**
 * A process in the background would die of its next write to a pipe with no reader. So the pipe goes to a `cat` that
 * throws the text away, outlives this process, and ends with the last writer.
 */
function discardRest(pipe: Readable): void {
  spawn('cat', { cwd: '/', env: { PATH: process.env.PATH }, stdio: [pipe, 'ignore', 'ignore'], detached: true })
    // The step has done its work, whether or not there is a `cat`.
    .on('error', () => {})
    .unref()
  pipe.destroy()
}

// The one place where a run without DSH starts a command's process.
import { isUtf8 } from 'node:buffer'
import { spawn } from 'node:child_process'
import type { CallContext } from '@crystra/workflow/engine/ports'
import { LIMITS } from '@crystra/workflow/language/limits'
import type { Ended } from '@crystra/workflow/steps/command'

export interface Start {
  script: string
  cwd: string
  /** The command's whole environment. */
  env: NodeJS.ProcessEnv
  stdin: string | undefined
  signal: AbortSignal
  onOutput: CallContext['onOutput']
}

/** As under DSH: how long a command has to end once it is asked to, and how long its pipes are read after it has. */
const GRACE_MS = 3000

/** Runs a script in a process group of its own. It rejects only when bash could not be started. */
export function startCommand({ script, cwd, env, stdin, signal, onOutput }: Start): Promise<Ended> {
  return new Promise((resolve, reject) => {
    const child = spawn('bash', ['-c', script], {
      cwd,
      env,
      stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      detached: true,
    })
    const timers: NodeJS.Timeout[] = []
    const printed = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
    let printedTooMuch = false

    function stop(): void {
      signalGroup(child.pid, 'SIGTERM')
      timers.push(setTimeout(() => signalGroup(child.pid, 'SIGKILL'), GRACE_MS))
    }
    function stopWatching(): void {
      signal.removeEventListener('abort', stop)
      for (const timer of timers) clearTimeout(timer)
    }
    function closePipes(): void {
      child.stdout?.destroy()
      child.stderr?.destroy()
    }

    for (const stream of ['stdout', 'stderr'] as const) {
      let bytes = 0
      child[stream]?.on('data', (chunk: Buffer) => {
        bytes += chunk.length
        if (bytes <= LIMITS.outputBytes) {
          printed[stream].push(chunk)
          onOutput?.(stream, chunk)
        } else if (!printedTooMuch) {
          printedTooMuch = true
          stop()
        }
      })
    }
    // A command need not read its input.
    child.stdin?.on('error', () => {}).end(stdin)
    signal.addEventListener('abort', stop, { once: true })
    child.on('error', (error) => {
      stopWatching()
      reject(error)
    })
    // A process that was left in the background may keep the pipes open.
    child.on('exit', () => timers.push(setTimeout(closePipes, GRACE_MS)))
    child.on('close', (exitCode, endedBy) => {
      stopWatching()
      const bytes = { stdout: Buffer.concat(printed.stdout), stderr: Buffer.concat(printed.stderr) }
      const [stdout, stderr] = [bytes.stdout.toString(), bytes.stderr.toString()]
      const wasUtf8 = (stream: keyof typeof bytes): boolean => isUtf8(bytes[stream])
      resolve({ kind: 'ended', exitCode, endedBy, stdout, stderr, printedTooMuch, wasUtf8 })
    })
  })
}

function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(-pid, signal)
  } catch {
    // The group has already ended.
  }
}

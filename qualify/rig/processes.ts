import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import { launchInTerminal, launchWithPipes } from './launch.ts'
import { waitUntil } from './wait-until.ts'

const GRACE_MS = 5000

export interface RunOptions {
  /** Laid over the rig's environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>
  /** Written to stdin at the start. Without `tty`, stdin then ends. */
  input?: string
  /** Absolute, or relative to the workspace. */
  cwd?: string
  /** Runs under a pseudo-terminal. Both streams then arrive as `stdout`, less escape codes and carriage returns. */
  tty?: boolean
}

export interface Result {
  /** As in a shell, 128 plus the signal's number when a signal ended it. */
  code: number
  stdout: string
  stderr: string
  /** `stdout`, parsed. */
  readonly json: unknown
}

export interface RunningProcess {
  pid: number
  readonly stdout: string
  readonly stderr: string
  /** Both streams so far, in the order in which they arrived. */
  readonly output: string
  /** Resolves once `output` holds this, and rejects if the process ends first. */
  waitFor(expected: string | RegExp): Promise<void>
  write(text: string): void
  /** Signals the whole process group. `process.kill(pid)` reaches its leader alone. */
  kill(signal?: NodeJS.Signals): void
  done: Promise<Result>
}

/** Starts programs in one environment, and remembers which still run. */
export class Processes {
  readonly #env: Record<string, string>
  readonly #running = new Set<RunningProcess>()

  constructor(env: Record<string, string>) {
    this.#env = env
  }

  start(dir: string, command: string, args: string[], options: RunOptions = {}): RunningProcess {
    const seen = { stdout: '', stderr: '', output: '' }
    const read = (stream: keyof typeof seen): string => (options.tty ? plainText(seen[stream]) : seen[stream])
    const child = (options.tty ? launchInTerminal : launchWithPipes)({
      command,
      args,
      cwd: resolve(dir, options.cwd ?? '.'),
      env: withoutUnset({ ...this.#env, ...options.env }),
      input: options.input,
      onOutput(stream, text) {
        seen[stream] += text
        seen.output += text
      },
    })

    const started: RunningProcess = {
      pid: child.pid,
      get stdout() {
        return read('stdout')
      },
      get stderr() {
        return read('stderr')
      },
      get output() {
        return read('output')
      },
      waitFor: async (expected) => {
        const what = (): string => `${expected} from ${command}, which printed:\n${started.output}`
        const found = (): boolean =>
          typeof expected === 'string' ? started.output.includes(expected) : started.output.search(expected) >= 0
        await waitUntil(() => found() || !this.#running.has(started), { what })
        if (!found()) throw new Error(`The process ended before ${what()}`)
      },
      write: child.write,
      kill: (signal = 'SIGTERM') => {
        // The id of a process that has ended may be another's by now.
        if (this.#running.has(started)) signalGroup(child.pid, signal)
      },
      done: child.exitCode.then((code) => {
        this.#running.delete(started)
        return toResult(code, read('stdout'), read('stderr'))
      }),
    }
    this.#running.add(started)
    return started
  }

  run(dir: string, command: string, args: string[], options: RunOptions = {}): Promise<Result> {
    return this.start(dir, command, args, { input: '', ...options }).done
  }

  /** Asks first, because only a DSH that exits cleanly ends the commands that it started. */
  async endAll(): Promise<void> {
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      const running = [...this.#running]
      for (const { kill } of running) kill(signal)
      await Promise.race([Promise.all(running.map(({ done }) => done)), sleep(GRACE_MS, undefined, { ref: false })])
    }
  }
}

function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal)
  } catch (error) {
    // The group is gone a moment before its last output has been read.
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
}

function toResult(code: number, stdout: string, stderr: string): Result {
  function parse(): unknown {
    try {
      return JSON.parse(stdout)
    } catch (cause) {
      throw new Error(`stdout is not JSON (exit code ${code}):\n${stdout}\nstderr:\n${stderr}`, { cause })
    }
  }
  // Not enumerable, so that comparing or printing a result does not parse it.
  return Object.defineProperty({ code, stdout, stderr }, 'json', { get: parse }) as Result
}

function plainText(terminalOutput: string): string {
  return stripVTControlCharacters(terminalOutput).replaceAll('\r', '')
}

function withoutUnset(env: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined))
}

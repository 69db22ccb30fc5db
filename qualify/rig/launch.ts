// The two ways to attach to a child process. Either makes it the leader of a new process group.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { spawn as spawnInPty } from 'node-pty'

export interface Launch {
  command: string
  args: string[]
  cwd: string
  env: Record<string, string>
  input: string | undefined
  onOutput(stream: 'stdout' | 'stderr', text: string): void
}

export interface Child {
  pid: number
  write(text: string): void
  /** As in a shell, 128 plus the signal's number when a signal ended it. */
  exitCode: Promise<number>
}

export function launchWithPipes({ command, args, cwd, env, input, onOutput }: Launch): Child {
  const child = spawn(command, args, { cwd, env, detached: true })
  if (child.pid === undefined) {
    // Node reports the same failure again later, as an event.
    child.on('error', () => {})
    throw new Error(`Could not start ${command} in ${cwd}`)
  }
  child.stdout.setEncoding('utf8').on('data', (text: string) => onOutput('stdout', text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => onOutput('stderr', text))
  // A program may exit without reading its input.
  child.stdin.on('error', () => {})
  if (input !== undefined) child.stdin.end(input)
  return {
    pid: child.pid,
    write: (text) => void child.stdin.write(text),
    exitCode: once(child, 'close').then(([code, signal]) => code ?? 128 + constants.signals[signal as NodeJS.Signals]),
  }
}

export function launchInTerminal({ command, args, cwd, env, input, onOutput }: Launch): Child {
  const terminal = spawnInPty(command, args, { cwd, env, cols: 200, rows: 50 })
  terminal.onData((text) => onOutput('stdout', text))
  if (input) terminal.write(input)
  return {
    pid: terminal.pid,
    write: (text) => terminal.write(text),
    exitCode: new Promise((resolve) =>
      terminal.onExit(({ exitCode, signal }) => resolve(signal ? 128 + signal : exitCode)),
    ),
  }
}

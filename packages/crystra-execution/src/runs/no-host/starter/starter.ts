// Node starts a process by forking its whole heap, which costs more than a short command takes. A starter is a small
// process that forks for it. Each command still gets a new bash, with a process group and pipes of its own.
import { spawn } from 'node:child_process'
import { closeSync, constants as files, openSync } from 'node:fs'
import { Socket } from 'node:net'
import { constants as system } from 'node:os'
import { sendSignal } from '../../processes/list.ts'
import type { StartedShell } from '../../processes/supervise.ts'
import { STARTER_PROGRAM } from './program.ts'

export interface Command {
  script: string
  cwd: string
  /** The command's whole environment. */
  env: NodeJS.ProcessEnv
  stdin: string | undefined
}

interface Pipes {
  input: Socket | undefined
  stdout: Socket
  stderr: Socket
}

type Exit = Awaited<StartedShell['exited']>

/** The end of a command whose starter was killed under it. It may have done anything. */
const LOST: Exit = { exitCode: null, signal: 'SIGKILL' }

function exitOf(waitStatus: number): Exit {
  const signalNumber = waitStatus & 0x7f
  if (signalNumber === 0) return { exitCode: waitStatus >> 8, signal: null }
  const [name = null] = Object.entries(system.signals).find(([, number]) => number === signalNumber) ?? []
  return { exitCode: null, signal: name as Exit['signal'] }
}

/** It is for one command at a time, and keeps this process alive only while it is waited for. */
export class Starter {
  /** It has ended, or has been found not to work here. */
  isGone = false
  private readonly pid: number | undefined
  private readonly requests: Socket
  private readonly answers: Socket
  private readonly lines: string[] = []
  private onChange: (() => void) | undefined

  constructor(perl: string) {
    // With no variables, none of the user's settings for Perl can change it. It has no terminal, and so no command has.
    const child = spawn(perl, ['-e', STARTER_PROGRAM], {
      cwd: '/',
      env: {},
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: true,
    })
    const close = (): void => this.close()
    this.pid = child.on('error', close).pid
    child.unref()
    this.requests = (child.stdin as Socket).on('error', close).unref()
    this.answers = (child.stdout as Socket).on('error', close).on('close', close).unref()
    let rest = ''
    this.answers.on('data', (chunk: Buffer) => {
      const lines = (rest + chunk.toString()).split('\n')
      rest = lines.pop() ?? ''
      this.lines.push(...lines)
      this.onChange?.()
    })
  }

  /** Gives nothing when the command is sure not to have started. */
  async start({ script, cwd, env, stdin }: Command): Promise<StartedShell | undefined> {
    const variables = Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [name, value]))
    const fields = [stdin === undefined ? '0' : '1', cwd, script, ...variables]
    if (fields.some((field) => field.includes('\0'))) return undefined
    const [, ...descriptors] = await this.nextLine()
    const pipes = this.isGone ? undefined : this.openPipes(descriptors, stdin !== undefined)
    if (!pipes) return undefined
    const { input, stdout, stderr } = pipes
    const request = fields.join('\0')
    this.requests.write(`${Buffer.byteLength(request)}\n${request}`)

    const [answer, pid] = await this.nextLine()
    if (answer === 'refused') {
      for (const pipe of [input, stdout, stderr]) pipe?.destroy()
      return undefined
    }
    // A command need not read its input, and what it leaves running must not keep this process waiting to write it.
    input
      ?.on('error', () => {})
      .unref()
      .end(stdin ?? '')
    if (answer !== 'started') return { pid: undefined, stdout, stderr, exited: Promise.resolve(LOST) }
    return { pid: Number(pid), stdout, stderr, exited: this.exitOfCommand(Number(pid)).finally(() => input?.destroy()) }
  }

  close(): void {
    this.isGone = true
    this.requests.destroy()
    this.onChange?.()
  }

  /** Linux lets a process open another's pipe through /proc. Where a sandbox does not, the starter is of no use. */
  private openPipes([input, stdout, stderr]: string[], hasInput: boolean): Pipes | undefined {
    const opened: number[] = []
    const open = (descriptor: string | undefined, mode: number): number => {
      const fd = openSync(`/proc/${this.pid}/fd/${descriptor}`, mode | files.O_NONBLOCK)
      opened.push(fd)
      return fd
    }
    try {
      const [out, err] = [open(stdout, files.O_RDONLY), open(stderr, files.O_RDONLY)]
      return {
        input: hasInput ? new Socket({ fd: open(input, files.O_WRONLY), readable: false }) : undefined,
        stdout: new Socket({ fd: out, writable: false }),
        stderr: new Socket({ fd: err, writable: false }),
      }
    } catch {
      for (const fd of opened) closeSync(fd)
      this.close()
      return undefined
    }
  }

  private async exitOfCommand(pid: number): Promise<Exit> {
    const [answer, status] = await this.nextLine()
    if (answer === 'ended') return exitOf(Number(status))
    sendSignal(-pid, 'SIGKILL')
    return LOST
  }

  /** Gives the words of the next answer, and none once the starter is gone. */
  private async nextLine(): Promise<string[]> {
    this.answers.ref()
    while (this.lines.length === 0 && !this.isGone) await new Promise<void>((resolve) => (this.onChange = resolve))
    this.answers.unref()
    return this.lines.shift()?.split(' ') ?? []
  }
}

import { type ChildProcess, spawn } from 'node:child_process'
import type { Server, Socket } from 'node:net'
import { fileURLToPath } from 'node:url'
import { SYSTEM_PATH } from '@crystra/host-kit/confinement/launcher'

export type SocketRequest =
  | { kind: 'listen'; address: string; port: number }
  | { kind: 'connect'; addresses: string[]; port: number }

export interface SocketReply {
  id: number
  error?: string
}

const REPLY_MS = 30_000
/** Starting the process takes far longer than making a socket, so it waits this long for more work. */
const IDLE_MS = 30_000

/** A process inside a network namespace, which makes sockets there and hands them to DSH. It ends when it is idle. */
export class SocketMaker {
  hasEnded = false
  private readonly child: ChildProcess
  private readonly waiting = new Map<number, (result: Server | Socket | Error) => void>()
  private readonly idle = setTimeout(() => this.waiting.size === 0 && this.end(), IDLE_MS).unref()
  private lastId = 0

  /** `launcher` is the command that makes or enters the namespace. */
  constructor([launcher, ...args]: [string, ...string[]]) {
    const program = fileURLToPath(new URL('./sockets-inside.js', import.meta.url))
    // The process is not confined, and SIGUSR1 would open its debugger on a port that commands can reach.
    this.child = spawn(launcher, [...args, process.execPath, '--disable-sigusr1', program], {
      cwd: '/',
      env: { PATH: SYSTEM_PATH },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    let printed = ''
    const stderr = this.child.stderr as Socket | undefined
    stderr?.on('data', (text) => (printed += text)).unref()
    this.child.on('error', (error) => this.end(error.message))
    this.child.on('close', () => this.end(printed || undefined))
    this.child.on('message', ({ id, error }: SocketReply, made) =>
      this.waiting.get(id)?.((made as Server | Socket | undefined) ?? new Error(error)),
    )
    this.child.unref()
    this.child.channel?.unref()
  }

  get pid(): number | undefined {
    return this.child.pid
  }

  make(request: SocketRequest): Promise<Server | Socket> {
    const id = ++this.lastId
    return new Promise((resolve, reject) => {
      // This timer also keeps a headless DSH running until the reply comes.
      const deadline = setTimeout(() => this.end('The process that makes its sockets did not answer.'), REPLY_MS)
      this.waiting.set(id, (result) => {
        clearTimeout(deadline)
        this.waiting.delete(id)
        this.idle.refresh()
        if (result instanceof Error) reject(result)
        else resolve(result)
      })
      // A failure to send means that the process has ended, and `close` then gives the cause.
      this.child.send({ id, ...request }, () => {})
    })
  }

  end(cause = 'The process that makes its sockets has ended.'): void {
    this.hasEnded = true
    for (const settle of this.waiting.values()) settle(new Error(cause))
    clearTimeout(this.idle)
    this.child.kill('SIGKILL')
  }
}

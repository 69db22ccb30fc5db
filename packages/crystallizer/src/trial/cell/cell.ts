import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Stats } from 'node:fs'
import type * as fs from 'node:fs/promises'
import { dirname } from 'node:path'
import { failuresIn } from '@crystra/host-kit/confinement/network'
import { LIMITS } from '@crystra/workflow/language/limits'
import type { Disk } from '@crystra/workflow/steps/disk/disk'
import { statWith } from '@crystra/workflow/steps/disk/from-node'

/** The only program that Crystra starts in a cell. It runs commands and file operations for the process outside. */
const WARDEN = `
const fs = require('node:fs/promises'), { execFile } = require('node:child_process')
const running = new Map()
const run = (id, [program, ...args], { stdin, ...options }) => new Promise((resolve) => {
  const child = execFile(program, args, { ...options, maxBuffer: ${LIMITS.outputBytes} }, (error, stdout, stderr) =>
    resolve({ stdout, stderr: stderr || (child.pid ? '' : error.message), exitCode: child.pid ? child.exitCode : 127 }))
  // A process that was left in the background may keep the pipes open.
  child.on('exit', () => setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), 200))
  child.stdin.on('error', () => {}).end(stdin)
  running.set(id, child)
})
const list = async (folder) => (await fs.readdir(folder, { withFileTypes: true })).map((entry) =>
  ({ name: entry.name, kind: entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other' }))
process.on('disconnect', () => process.exit())
process.on('message', ({ id, method, args }) => method === 'kill' ? running.get(id)?.kill('SIGKILL')
  : (method === 'run' ? run(id, ...args) : { ...fs, list }[method](...args)).then(
    (value) => process.send({ id, value }), ({ message, code }) => process.send({ id, error: { message, code } })))
process.send('ready')`

export interface Printed {
  stdout: string
  stderr: string
  /** Null when it was ended from outside. */
  exitCode: number | null
}

export interface RunOptions {
  cwd?: string
  env?: Record<string, string>
  stdin?: string
  signal?: AbortSignal
}

export interface CellPlan {
  /** What goes before a program to confine it. It is empty where the system cannot. */
  launcher: string[]
  /** Where the copy of the workspace is seen from inside. */
  root: string
  env: Record<string, string>
}

type Reply = { id: number; value?: unknown; error?: { message: string; code?: string } }

/** A confined place for one run of a workflow. Every process in it ends when it is closed. */
export class Cell {
  readonly root: string
  private readonly plan: CellPlan
  private readonly warden: ChildProcess
  private readonly waiting = new Map<number, (reply: Reply) => void>()
  private readonly ended: Promise<unknown>
  private asked = 0

  private constructor(plan: CellPlan, warden: ChildProcess) {
    this.plan = plan
    this.root = plan.root
    this.warden = warden
    warden.on('message', (reply: Reply) => this.waiting.get(reply.id)?.(reply))
    this.ended = once(warden, 'exit').then(() => {
      for (const [id, settle] of this.waiting) settle({ id, error: { message: 'The trial was stopped.' } })
    })
  }

  /** Rejects, with the cause, when the system cannot confine it. */
  static open(plan: CellPlan): Promise<Cell> {
    const [program = '', ...args] = [...plan.launcher, process.execPath, '-e', WARDEN]
    const warden = spawn(program, args, {
      cwd: plan.root,
      env: { PWD: plan.root },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
      detached: true,
    })
    let complaint = ''
    warden.stderr?.on('data', (chunk: Buffer) => (complaint += String(chunk)))
    return new Promise((resolve, reject) => {
      warden.once('message', () => resolve(new Cell(plan, warden)))
      warden.once('error', reject)
      warden.once('close', () => reject(new Error(complaint.trim())))
    })
  }

  run(argv: string[], { cwd = this.root, env, stdin, signal }: RunOptions = {}): Promise<Printed> {
    return this.ask('run', [argv, { cwd, stdin, env: { ...this.plan.env, ...env } }], signal)
  }

  read(path: string): Promise<Uint8Array> {
    return this.ask('readFile', [path])
  }

  /** Calls a function of node:fs/promises inside. */
  change<Method extends 'writeFile' | 'mkdir' | 'rm'>(
    method: Method,
    ...args: Parameters<(typeof fs)[Method]>
  ): Promise<void> {
    return this.ask(method, args)
  }

  /** The cell's files, as a workflow's steps use them. */
  get disk(): Disk {
    // A copy does not keep the times of its files, so they must not decide an order.
    const stat = async (method: string, path: string): Promise<Stats> =>
      Object.assign(await this.ask<Stats>(method, [path]), { mtimeMs: 0 })
    return {
      root: this.root,
      stat: statWith(
        (path) => stat('stat', path),
        (path) => stat('lstat', path),
      ),
      list: (folder) => this.ask('list', [folder]),
      read: (path) => this.read(path),
      write: async (path, text) => {
        await this.change('mkdir', dirname(path), { recursive: true })
        await this.change('writeFile', path, text)
      },
    }
  }

  /** How often a program has tried to connect to something that is not in the cell. */
  async connectionsTried(): Promise<number> {
    if (this.plan.launcher.length === 0) return 0
    const table = await this.read('/proc/net/snmp').catch(() => '')
    return Object.values(failuresIn(Buffer.from(table).toString())).reduce((sum, count) => sum + count)
  }

  async close(): Promise<void> {
    const { pid, exitCode, signalCode } = this.warden
    // The whole group, since without confinement nothing else ends what the commands left running.
    if (pid !== undefined && exitCode === null && signalCode === null) process.kill(-pid, 'SIGKILL')
    await this.ended
  }

  private ask<Value>(method: string, args: unknown[], signal?: AbortSignal): Promise<Value> {
    const id = this.asked++
    const kill = (): void => void this.warden.send({ id, method: 'kill' }, () => {})
    signal?.addEventListener('abort', kill, { once: true })
    return new Promise<Value>((resolve, reject) => {
      this.waiting.set(id, ({ value, error }) =>
        error ? reject(Object.assign(new Error(error.message), error)) : resolve(value as Value),
      )
      this.warden.send({ id, method, args }, (error) => error && reject(new Error('The trial was stopped.')))
    }).finally(() => {
      this.waiting.delete(id)
      signal?.removeEventListener('abort', kill)
    })
  }
}

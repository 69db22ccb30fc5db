import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Processes, Result, RunningProcess, RunOptions } from './processes.ts'

export type Files = Record<string, string | Uint8Array>

/** A user's project folder, and what they can run in it. */
export interface Workspace {
  dir: string
  write(path: string, content: string | Uint8Array): void
  read(path: string): string
  exists(path: string): boolean
  /** Returns stdout less its trailing newline, and throws when git fails. */
  git(...args: string[]): string
  crystra(args: string[], options?: RunOptions): Promise<Result>
  spawnCrystra(args: string[], options?: RunOptions): RunningProcess
  /** Sends one message to `dsh --profile headless`. */
  headless(text: string, options?: RunOptions): Promise<Result>
  start(command: string, args: string[], options?: RunOptions): RunningProcess
}

export function createWorkspace(dir: string, files: Files, processes: Processes, env: NodeJS.ProcessEnv): Workspace {
  function write(path: string, content: string | Uint8Array): void {
    const file = resolve(dir, path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content)
  }
  mkdirSync(dir, { recursive: true })
  for (const [path, content] of Object.entries(files)) write(path, content)

  return {
    dir,
    write,
    read: (path) => readFileSync(resolve(dir, path), 'utf8'),
    exists: (path) => existsSync(resolve(dir, path)),
    git: (...args) => execFileSync('git', args, { cwd: dir, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd(),
    crystra: (args, options) => processes.run(dir, 'crystra', args, options),
    spawnCrystra: (args, options) => processes.start(dir, 'crystra', args, options),
    headless: (text, options) => processes.run(dir, 'dsh', ['--profile', 'headless', text], options),
    start: (command, args, options) => processes.start(dir, command, args, options),
  }
}

// The one place where a run without DSH starts a command's process.
import { type ChildProcess, spawn } from 'node:child_process'
import { closeSync } from 'node:fs'
import type { Ended } from '@crystra/workflow/steps/command'
import { type StartedShell, supervise, type Supervision } from '../processes/supervise.ts'
import { openPipes } from './pipes.ts'

interface Command {
  script: string
  cwd: string
  /** The command's whole environment. */
  env: NodeJS.ProcessEnv
  stdin: string | undefined
}

/** Runs a script in a process group of its own. It rejects only when bash could not be started. */
export async function startCommand({ script, cwd, env, stdin, ...supervision }: Command & Supervision): Promise<Ended> {
  const pipes = await openPipes()
  const [stdout, stderr] = pipes ?? []
  let child: ChildProcess
  try {
    child = spawn('bash', ['-c', script], {
      cwd,
      env,
      stdio: [stdin === undefined ? 'ignore' : 'pipe', stdout?.writer ?? 'pipe', stderr?.writer ?? 'pipe'],
      detached: true,
    })
  } finally {
    for (const { writer } of pipes ?? []) closeSync(writer)
  }
  // A command need not read its input.
  child.stdin?.on('error', () => {}).end(stdin)
  const exited: StartedShell['exited'] = new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (exitCode, signal) => resolve({ exitCode, signal }))
  })
  const output = { stdout: stdout?.reader ?? child.stdout, stderr: stderr?.reader ?? child.stderr }
  return supervise({ pid: child.pid, ...output, exited }, supervision)
}

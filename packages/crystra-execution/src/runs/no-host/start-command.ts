// The one place where a run without DSH starts a command's process.
import { spawn } from 'node:child_process'
import type { Ended } from '@crystra/workflow/steps/command'
import { type StartedShell, supervise, type Supervision } from '../processes/supervise.ts'
import { StarterPool } from './starter/pool.ts'
import type { Command } from './starter/starter.ts'

export const starters = new StarterPool()

/** Runs a script in a process group of its own. It rejects only when bash could not be started. */
export async function startCommand({ script, cwd, env, stdin, ...supervision }: Command & Supervision): Promise<Ended> {
  const command = { script, cwd, env, stdin }
  // A script that looks at its parent means the process that runs the workflow.
  const started = script.includes('PPID') ? undefined : await starters.start(command)
  return supervise(started ?? spawnShell(command), supervision)
}

/** Works on any system, and gives the reason when bash cannot be started. */
export function spawnShell({ script, cwd, env, stdin }: Command): StartedShell {
  const child = spawn('bash', ['-c', script], {
    cwd,
    env,
    stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    detached: true,
  })
  // A command need not read its input.
  child.stdin?.on('error', () => {}).end(stdin)
  const exited: StartedShell['exited'] = new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (exitCode, signal) => resolve({ exitCode, signal }))
  })
  return { pid: child.pid, stdout: child.stdout, stderr: child.stderr, exited }
}

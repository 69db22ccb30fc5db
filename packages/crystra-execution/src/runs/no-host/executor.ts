import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { guardCommits } from '@crystra/workflow/commits/guard'
import type { CallContext, Executor } from '@crystra/workflow/engine/ports'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import { missingFolder, runCommand, type Shell } from '@crystra/workflow/steps/command'
import { machineAt } from '../guards/machine.ts'
import type { Secrets } from '../guards/secrets.ts'
import { STEP_VARIABLE, stepMark } from '../processes/stop.ts'
import { startCommand } from './start-command.ts'

export interface LocalRun {
  run: string
  workspace: string
  secrets: Secrets
  /** The environment that every command starts from. */
  env: NodeJS.ProcessEnv
  /** The workflow, if its run is only about to begin. */
  starting: WorkflowFile | undefined
}

/** Does a run's steps in this process, with no sandbox and no rules. */
export function localExecutor(local: LocalRun): Executor {
  const execute: Executor = async ({ step, request }, context) => {
    await context.onDispatch()
    if (request.kind === 'run') return runCommand(request, shellFor(local, step, context), local.secrets)
    if (request.kind === 'agent')
      return { kind: 'failed', message: 'A model can be asked only under DSH.', refused: true }
    // A workflow that only runs commands starts faster without these.
    const [{ runOnDisk }, { diskAt }] = await Promise.all([
      import('@crystra/workflow/steps/disk/tools'),
      import('./disk.ts'),
    ])
    return runOnDisk(request, diskAt(local.workspace), context.signal)
  }
  return guardCommits(execute, machineAt(local.workspace), local.starting)
}

function shellFor({ run, workspace, env: shared }: LocalRun, step: string, { signal, onOutput }: CallContext): Shell {
  return async ({ announced, script, env: own, cwd = '.', stdin }) => {
    if (signal.aborted) return { kind: 'aborted', started: false }
    const folder = resolve(workspace, cwd)
    const mark = stepMark(run, step)
    const env = { ...shared, ...own, [STEP_VARIABLE]: mark }
    try {
      const end = await startCommand({ script, cwd: folder, env, stdin, command: announced, mark, signal, onOutput })
      return signal.aborted ? { kind: 'aborted', started: true } : end
    } catch (error) {
      if (!isFolder(folder)) return missingFolder(cwd)
      return { kind: 'failed', message: `Cannot start bash (${messageOf(error)}). Is it on PATH?`, hadNoEffect: true }
    }
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}
